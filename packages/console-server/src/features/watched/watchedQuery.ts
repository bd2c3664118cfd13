import { accountSource, can, leakDocumentSource, leakSource } from '@spillwatch/console-core';
import type { AlertType, QueryNode, Source } from '@spillwatch/console-core';
import { alertTypesOfAsset } from '@spillwatch/console-core/internal';
import { combine, term } from '@spillwatch/console-core/server';
import { accessOf } from '../../auth/authorize';
import type { Database } from '../../db/schema';
import { isRestricted } from '../../search/access';
import { chunksOf } from '../../search/lookups';
import type { SearchIndex } from '../../search/SearchIndex';
import { watchedSourceOf } from '../alerts/alertKinds';
import { assetQuestion, type WatchedValue } from '../assets/assetQuestion';
import { companyById, type Company } from '../companies/companies';
import { countByLeak } from '../leaks/figuresFor';

interface Stores {
  readonly db: Database;
  readonly index: SearchIndex;
}

export function isOpenTo(company: Company, source: Source): boolean {
  return can({ roles: [], features: company.features, restricted: isRestricted(accessOf(company)) }, source);
}

export const withoutWww = (host: string): string => host.replace(/^www\.(?=.+\.)/, '');

/** What has a job for stolen logins is also looked for in the machines and the cards that name it. */
function typesOf(asset: WatchedValue): AlertType[] {
  const types = alertTypesOfAsset({ ...asset, subType: asset.sub_type });
  if (types.includes('BOT')) return [...types, 'BOT_RECORD'];
  if (!types.includes('BOT_RECORD')) return types;
  return [...types, 'CREDIT_CARD', ...(asset.sub_type === 'EMAIL' ? [] : (['BOT'] as const))];
}

/** In groups, since engines limit how many clauses stand side by side. */
function anyOf(clauses: readonly QueryNode[]): QueryNode {
  const groups = Array.from(chunksOf(clauses, 100), (some) => combine('or', some));
  return groups.length > 1 ? { type: 'or', children: groups } : combine('or', groups);
}

async function queryOfAssets({ db, index }: Stores, company: Company, source: Source): Promise<QueryNode> {
  const assets = await db
    .selectFrom('assets')
    .select(['type', 'sub_type', 'value', 'card_digest'])
    .where('company_id', '=', company.id)
    .execute();
  const main = { type: 'DOMAIN', sub_type: null, value: withoutWww(company.mainDomain), card_digest: null };
  const code = source.code === 'LEAK_DISTINCT' ? 'LEAK' : source.code;
  return anyOf(
    [main, ...assets].flatMap((asset) =>
      typesOf(asset)
        .filter((type) => watchedSourceOf(type).code === code)
        .map((type) => assetQuestion(index, asset, type).query),
    ),
  );
}

/** How many of the company's accounts and documents each leak holds, by its id. */
async function watchedLeaks(stores: Stores, company: Company): Promise<Map<string, number>> {
  const counts = new Map<string, number>();
  for (const source of [accountSource, leakDocumentSource].filter((each) => isOpenTo(company, each))) {
    const query = await queryOfAssets(stores, company, source);
    for (const [id, count] of await countByLeak(stores.index, source, query, accessOf(company)))
      counts.set(id, count + (counts.get(id) ?? 0));
  }
  return counts;
}

/** What `watched:true` stands for: a company's main domain and assets, or in the list of leaks those that hold them. */
export async function watchedQuery(stores: Stores, companyId: string, source: Source): Promise<QueryNode> {
  const company = await companyById(stores.db, companyId);
  if (source !== leakSource) return queryOfAssets(stores, company, source);
  return anyOf(Array.from((await watchedLeaks(stores, company)).keys(), (id) => term('id', id)));
}
