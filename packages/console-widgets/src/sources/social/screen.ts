import { screenOf } from '../../search/screenOf';
import { socialView } from './socialView';

export default screenOf(socialView);
