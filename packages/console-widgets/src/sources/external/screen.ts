import { screenOf } from '../../search/screenOf';
import { externalView } from './externalView';

export default screenOf(externalView);
