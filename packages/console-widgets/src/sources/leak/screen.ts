import { screenOf } from '../../search/screenOf';
import { leakView } from './leakView';

export default screenOf(leakView);
