import { externalSource, mailExternalSource, type QueryNode } from '@spillwatch/console-core';
import { isEmailAddress } from '@spillwatch/console-core/internal';
import {
  combine,
  maskCardNumbers,
  readList,
  readObject,
  readText,
  readTexts,
} from '@spillwatch/console-core/server';
import { askService, type ServiceLimits } from '../../../net/askService';
import { NetworkFault } from '../../../net/NetworkFault';
import { Refusal } from '../../../Refusal';
import { createRecordTest } from '../../../search/createRecordTest';
import type { Values } from '../../../search/engine';
import { tidyText } from '../../news/plainText';
import type { LiveEngine } from '../LiveEngine';
import { createPacer } from './createPacer';
import { outsideQueries } from './outsideQueries';
import { searchPages, type ResultPage } from './searchPages';

const ADDRESS = /[\p{L}\p{N}_][\p{L}\p{N}._%+-]{0,63}@(?:[\p{L}\p{N}-]{1,63}\.){1,8}\p{L}{2,24}/gu;
const MAX_URL = 2048;

function addressesIn({ url = null, description }: Values): Values[] {
  const addresses = new Set(String(description).toLowerCase().match(ADDRESS));
  return [...addresses].filter(isEmailAddress).map((mail) => ({ mail, source: url }));
}

/** A description is only an extract, so the engine is believed that the page holds the words. All else must hold. */
function beyondWords(node: QueryNode): QueryNode {
  if (node.type === 'all' || node.type === 'not') return node;
  if ('children' in node) return combine(node.type, node.children.map(beyondWords));
  return node.field === null || node.field === 'description' ? { type: 'all' } : node;
}

/** The JSON API of a SearXNG instance, for documents and for the addresses in their descriptions. */
export function searxngEngine(base: string, limits: ServiceLimits): LiveEngine {
  const pace = createPacer(2);

  async function getDocuments(q: string, page: number, signal: AbortSignal) {
    // Posted, so that the query stays out of access logs.
    const body = new URLSearchParams({ q, format: 'json', pageno: String(page + 1) });
    const url = new URL('search', base.replace(/\/?$/, '/'));
    const { status, json } = await pace(
      () => askService(url, { method: 'POST', body }, limits, signal),
      signal,
    );
    if (status === 403)
      throw new Refusal(502, 'It refuses JSON. Its operator must add "json" to search.formats.');
    const { results, unresponsive_engines: unresponsive } = readObject(json);
    if (status !== 200 || !Array.isArray(results)) throw new NetworkFault('broken', `HTTP ${status}`);

    const silent = tidyText(
      readList(unresponsive)
        .map((pair) => readTexts(pair).join(': '))
        .join(', '),
    );
    const documents = results.map(readObject).flatMap(({ url: link, title, content }): Values[] => {
      const address = readText(link) ?? '';
      const description = maskCardNumbers(tidyText(readTexts([title, content]).join(' – '))) || null;
      return /^https?:\/\//i.test(address) && address.length <= MAX_URL
        ? [{ url: address, description }]
        : [];
    });
    return { documents, warning: silent ? `Some of its engines failed (${silent}).` : undefined };
  }

  return {
    name: 'SearXNG',
    sources: [externalSource.code, mailExternalSource.code],
    isOutside: true,
    async *search({ source, query, signal }) {
      const isForMail = source.code === mailExternalSource.code;
      async function getPage(search: string, page: number): Promise<ResultPage> {
        const { documents, warning } = await getDocuments(search, page, signal);
        const hits = documents.map(
          (each) => [String(each.url), isForMail ? addressesIn(each) : [each]] as const,
        );
        return { hits: new Map(hits), warning };
      }
      const matches = createRecordTest(source.fields, isForMail ? query : beyondWords(query));
      yield* searchPages(outsideQueries(query, source), getPage, matches);
    },
  };
}
