import { screenOf } from '../../search/screenOf';
import { mailView } from './mailView';

export default screenOf(mailView);
