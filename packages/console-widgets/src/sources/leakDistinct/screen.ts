import { screenOf } from '../../search/screenOf';
import { leakDistinctView } from './leakDistinctView';

export default screenOf(leakDistinctView);
