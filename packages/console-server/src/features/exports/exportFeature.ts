import type { Feature, Services } from '../../http/Feature';
import { Refusal } from '../../Refusal';

function unbuilt(): never {
  throw new Refusal(501, 'Not implemented');
}

export function exportFeature(
  _services: Services,
): Feature<'listExports' | 'createExport' | 'exportCombinedSearch' | 'downloadExport'> {
  return {
    handlers: {
      listExports: unbuilt,
      createExport: unbuilt,
      exportCombinedSearch: unbuilt,
      downloadExport: unbuilt,
    },
  };
}
