import { screenOf } from '../../search/screenOf';
import { mailExternalView } from './mailExternalView';

export default screenOf(mailExternalView);
