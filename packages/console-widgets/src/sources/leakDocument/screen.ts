import { screenOf } from '../../search/screenOf';
import { leakDocumentView } from './leakDocumentView';

export default screenOf(leakDocumentView);
