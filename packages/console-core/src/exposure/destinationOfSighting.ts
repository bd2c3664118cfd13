import { recordOfAlert } from '../alerts/alertDestinations';
import type { Sighting } from '../contract/exposureEndpoints';
import { actorSource } from '../contract/sources/actor';
import { botSource } from '../contract/sources/bot';
import type { Destination } from '../navigation/destination';

/** Where the record behind a sighting is shown. A find on the web has no page. */
export function destinationOfSighting({ source, id, botId }: Sighting): Destination | null {
  if (botId !== null) return { screen: 'detail', source: botSource, id: botId };
  if (source === actorSource.code) return { screen: 'detail', source: actorSource, id };
  return recordOfAlert({ type: source, body: { id } });
}
