import type { Client } from '../client/createClient';
import { listAll } from '../client/listAll';
import { listAlerts, setAlertStatus, type AlertFilter } from '../contract/alertEndpoints';
import { limits } from '../rules/limits';
import { toSelectionInput } from '../search/selectedResults';
import { isSelected, type Selection } from '../search/selection';

/** Marks the selected alerts of a filtered list. That sends no message. */
export async function markAlerts(
  client: Client,
  filter: AlertFilter,
  selection: Selection,
  status: 'NEW' | 'SENT',
): Promise<void> {
  // The call has no room for a status to filter by, so "all" is spelt out where there is one.
  async function spellOut(): Promise<Selection> {
    const listed = await listAll(client, listAlerts, {
      ...filter,
      size: limits.pageSize,
      sort: ['createdAt,asc'],
    });
    return { strategy: 'INCLUDE', ids: listed.map(({ id }) => id).filter((id) => isSelected(selection, id)) };
  }
  const chosen = filter.status && selection.strategy === 'EXCLUDE' ? await spellOut() : selection;
  await client.call(setAlertStatus, { ...filter, ...toSelectionInput(chosen), status });
}
