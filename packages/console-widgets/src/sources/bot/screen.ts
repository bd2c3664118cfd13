import { screenOf } from '../../search/screenOf';
import { botView } from './botView';

export default screenOf(botView);
