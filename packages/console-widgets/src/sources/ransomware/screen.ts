import { screenOf } from '../../search/screenOf';
import { ransomwareView } from './ransomwareView';

export default screenOf(ransomwareView);
