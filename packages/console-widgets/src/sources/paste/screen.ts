import { screenOf } from '../../search/screenOf';
import { pasteView } from './pasteView';

export default screenOf(pasteView);
