import { screenOf } from '../../search/screenOf';
import { certificateView } from './certificateView';

export default screenOf(certificateView);
