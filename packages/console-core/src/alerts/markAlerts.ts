import { ConsoleError } from '../client/ConsoleError';
import type { Client } from '../client/createClient';
import { listAll } from '../client/listAll';
import { listAlerts, setAlertStatus, type AlertFilter } from '../contract/alertEndpoints';
import { limits } from '../rules/limits';
import { toSelectionInput } from '../search/selectedResults';
import { isSelected, type Selection } from '../search/selection';

/** Alerts that are selected in a filtered list. */
export interface SelectedAlerts {
  /** The list's. */
  readonly filter: AlertFilter;
  /** Which of them. */
  readonly selection: Selection;
  /** How many the list had when they were selected. */
  readonly total: number;
}

/** Marks alerts, which sends no message. It refuses to mark "all" of a list that has changed, since nobody has seen the new ones. */
export async function markAlerts(
  client: Client,
  { filter, selection, total }: SelectedAlerts,
  status: 'NEW' | 'SENT',
): Promise<void> {
  function expectTotal(found: number) {
    if (found !== total)
      throw new ConsoleError('invalidRequest', { problem: { code: 'errors.listChanged' } });
  }

  async function check(): Promise<Selection> {
    if (!filter.status) {
      expectTotal((await client.call(listAlerts, { ...filter, size: 1 })).totalElements);
      return selection;
    }
    // The call has no room for a status to filter by, so "all" is spelt out.
    const listed = await listAll(client, listAlerts, {
      ...filter,
      size: limits.pageSize,
      sort: ['createdAt,asc'],
    });
    expectTotal(listed.length);
    return { strategy: 'INCLUDE', ids: listed.map(({ id }) => id).filter((id) => isSelected(selection, id)) };
  }

  const chosen = selection.strategy === 'EXCLUDE' ? await check() : selection;
  await client.call(setAlertStatus, { ...filter, ...toSelectionInput(chosen), status });
}
