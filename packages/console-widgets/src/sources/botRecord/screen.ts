import { screenOf } from '../../search/screenOf';
import { botRecordView } from './botRecordView';

export default screenOf(botRecordView);
