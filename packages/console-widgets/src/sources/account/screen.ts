import { screenOf } from '../../search/screenOf';
import { accountView } from './accountView';

export default screenOf(accountView);
