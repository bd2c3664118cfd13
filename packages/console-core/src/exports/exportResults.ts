import type { Client } from '../client/createClient';
import { createExport, type Export, type ExportSettings } from '../contract/exportEndpoints';
import { printQuestion } from '../search/searchQuestion';
import { toSelectionInput, type SelectedResults } from '../search/selectedResults';

/** Starts an export of selected rows, in the order of their search. */
export async function exportResults(
  client: Client,
  { source, search, selection, jobId }: SelectedResults,
  settings: ExportSettings,
): Promise<Export> {
  return client.call(createExport, {
    ...settings,
    ...toSelectionInput(selection),
    sources: [source.code],
    query: JSON.stringify({ ...printQuestion(source, search), searchId: jobId }),
    sortField: search.sort.field,
    sortDirection: search.sort.direction,
  });
}
