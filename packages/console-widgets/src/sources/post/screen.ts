import { screenOf } from '../../search/screenOf';
import { postView } from './postView';

export default screenOf(postView);
