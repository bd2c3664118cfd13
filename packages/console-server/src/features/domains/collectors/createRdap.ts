import {
  isObject,
  parseJson,
  readDate,
  readList,
  readObject,
  readTexts,
} from '@spillwatch/console-core/server';
import { askService } from '../../../net/askService';
import { getPage } from '../../../net/getPage';
import { NetworkFault } from '../../../net/NetworkFault';
import type { Network } from '../../../net/openNetwork';
import { parseUrl } from '../../../net/parseUrl';
import { pauseUntil } from '../../../net/pauseUntil';

export type RdapObject = Readonly<Record<string, unknown>>;

/** Gives a domain's registration (RFC 9083), or null where its registry has none. */
export type Rdap = (name: string, network: Network, bytes: number) => Promise<RdapObject | null>;

export const IANA_BOOTSTRAP = 'https://data.iana.org/rdap/dns.json';

const BOOTSTRAP = { timeout: 10_000, bytes: 2_000_000, fresh: 24 * 3_600_000 };

/** The base URL for each ending (RFC 9224), with HTTPS preferred. */
async function loadServices(url: string, signal: AbortSignal): Promise<Map<string, string>> {
  const { status, json } = await askService(new URL(url), {}, BOOTSTRAP, signal);
  const { services } = readObject(json);
  if (status !== 200 || !Array.isArray(services))
    throw new NetworkFault('broken', `bootstrap, HTTP ${status}`);
  return new Map(
    services.flatMap((service) => {
      const [endings = [], urls = []] = readList(service).map(readTexts);
      const base = urls.find((each) => each.startsWith('https:')) ?? urls[0];
      if (!base || !parseUrl(base)) return [];
      return endings.map((ending) => [ending.toLowerCase(), base.replace(/\/?$/, '/')] as const);
    }),
  );
}

export function eventDateOf({ events }: RdapObject, action: string): string | null {
  const event = readList(events)
    .map(readObject)
    .find(({ eventAction }) => eventAction === action);
  const date = readDate(event?.eventDate);
  return date !== null && !Number.isNaN(Date.parse(date)) ? date : null;
}

export function createRdap(bootstrapUrl: string): Rdap {
  let known: { services: Map<string, string>; until: number } | null = null;
  const pausedUntil = new Map<string, number>();

  async function baseFor(name: string, signal: AbortSignal): Promise<string> {
    if (!known || known.until < Date.now()) {
      const services = await loadServices(bootstrapUrl, signal).catch((error: unknown) => {
        // Yesterday's list will do.
        if (known) return known.services;
        throw error;
      });
      known = { services, until: Date.now() + BOOTSTRAP.fresh };
    }
    const labels = name.split('.');
    // The longest match wins.
    for (const start of labels.keys()) {
      const base = known.services.get(labels.slice(start).join('.'));
      if (base) return base;
    }
    throw new NetworkFault('unsupported', `.${labels.at(-1)}`);
  }

  return async (name, network, bytes) => {
    const base = await baseFor(name, network.signal);
    if ((pausedUntil.get(base) ?? 0) > Date.now()) throw new NetworkFault('rateLimited', 'HTTP 429');
    const asked = { accept: 'application/rdap+json, application/json', bytes, isStrict: true };
    const { status, headers, body, isCut } = await getPage(network, new URL(`domain/${name}`, base), asked);
    // A page of HTML is a web server's, and says nothing of the domain.
    if (status === 404 && !headers['content-type']?.includes('html')) return null;
    if (status === 429) {
      pausedUntil.set(base, pauseUntil(headers['retry-after']));
      throw new NetworkFault('rateLimited', 'HTTP 429');
    }
    if (status !== 200) throw new NetworkFault('broken', `HTTP ${status}`);
    if (isCut) throw new NetworkFault('tooLarge');
    const answer = parseJson(body.toString());
    if (!isObject(answer) || answer.objectClassName !== 'domain') throw new NetworkFault('broken');
    return answer;
  };
}
