import { screenOf } from '../../search/screenOf';
import { domainView } from './domainView';

export default screenOf(domainView);
