import type { Feature, Services } from '../../http/Feature';
import { Refusal } from '../../Refusal';

function unbuilt(): never {
  throw new Refusal(501, 'Not implemented');
}

export function reportFeature(
  _services: Services,
): Feature<
  | 'listReports'
  | 'createReport'
  | 'downloadReport'
  | 'listTemplates'
  | 'uploadTemplate'
  | 'downloadTemplate'
  | 'deleteTemplate'
> {
  return {
    handlers: {
      listReports: unbuilt,
      createReport: unbuilt,
      downloadReport: unbuilt,
      listTemplates: unbuilt,
      uploadTemplate: unbuilt,
      downloadTemplate: unbuilt,
      deleteTemplate: unbuilt,
    },
  };
}
