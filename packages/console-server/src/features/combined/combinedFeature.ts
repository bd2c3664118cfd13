import type { Feature, Services } from '../../http/Feature';
import { Refusal } from '../../Refusal';

function unbuilt(): never {
  throw new Refusal(501, 'Not implemented');
}

export function combinedFeature(_services: Services): Feature<'startCombinedSearch' | 'getCombinedSearch'> {
  return { handlers: { startCombinedSearch: unbuilt, getCombinedSearch: unbuilt } };
}
