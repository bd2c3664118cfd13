import type { Feature, Services } from '../../http/Feature';
import { Refusal } from '../../Refusal';

function unbuilt(): never {
  throw new Refusal(501, 'Not implemented');
}

export function alertFeature(
  _services: Services,
): Feature<
  | 'listAlerts'
  | 'getAlert'
  | 'setAlertStatus'
  | 'listAlertJobs'
  | 'getAlertJob'
  | 'createAlertJob'
  | 'updateAlertJob'
  | 'deleteAlertJob'
  | 'createAlertJobs'
> {
  return {
    handlers: {
      listAlerts: unbuilt,
      getAlert: unbuilt,
      setAlertStatus: unbuilt,
      listAlertJobs: unbuilt,
      getAlertJob: unbuilt,
      createAlertJob: unbuilt,
      updateAlertJob: unbuilt,
      deleteAlertJob: unbuilt,
      createAlertJobs: unbuilt,
    },
  };
}
