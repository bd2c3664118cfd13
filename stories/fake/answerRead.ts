import { accountSource } from '@spillwatch/console-core';
import { accounts } from '../data/accounts';
import { leaks } from '../data/leaks';
import { searchRows } from './searchRows';

function leakDetail(id: string | undefined) {
  const leak = leaks.find((each) => each.id === id);
  const members = accounts.filter((account) => account.leakId === id);
  const websites = new Map<string, number>();
  for (const { website } of members) if (website) websites.set(website, (websites.get(website) ?? 0) + 1);
  return leak && { ...leak, numberOfAccounts: members.length, websites: Object.fromEntries(websites) };
}

/** The body of the API's answer to a search or a detail call, or undefined where it has none. */
export function answerRead({ pathname, searchParams }: URL, secretsHidden: boolean): object | undefined {
  const [source, id] = pathname.split('/').slice(2).map(decodeURIComponent);
  if (source === 'leak') return leakDetail(id);
  if (source !== 'account') return undefined;

  const visible = secretsHidden ? accounts.map((account) => ({ ...account, password: null })) : accounts;
  if (id !== 'search') return visible.find((account) => account.id === id);
  return searchRows(visible, accountSource.fields, {
    query: searchParams.get('query') ?? '',
    page: Number(searchParams.get('page')),
    size: Number(searchParams.get('size')),
    sort: searchParams.getAll('sort'),
    highlight: searchParams.get('highlight') === 'true',
  });
}
