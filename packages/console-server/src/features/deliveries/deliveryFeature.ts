import type { Feature, Services } from '../../http/Feature';
import { Refusal } from '../../Refusal';

function unbuilt(): never {
  throw new Refusal(501, 'Not implemented');
}

export function deliveryFeature(
  _services: Services,
): Feature<'listDeliveries' | 'testDelivery' | 'getWebhookSecret' | 'replaceWebhookSecret'> {
  return {
    handlers: {
      listDeliveries: unbuilt,
      testDelivery: unbuilt,
      getWebhookSecret: unbuilt,
      replaceWebhookSecret: unbuilt,
    },
  };
}
