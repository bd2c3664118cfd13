import { screenOf } from '../../search/screenOf';
import { cardView } from './cardView';

export default screenOf(cardView);
