import { screenOf } from '../../search/screenOf';
import { actorView } from './actorView';

export default screenOf(actorView);
