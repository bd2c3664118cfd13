import type { Table } from './Table';

/** One array of objects. */
export async function* json({ columns, batches }: Table, isIndented: boolean): AsyncGenerator<string> {
  let isEmpty = true;
  for await (const records of batches) {
    const rows = records.map((record) =>
      Object.fromEntries(columns.map((name) => [name, record[name] ?? null])),
    );
    const items = isIndented ? JSON.stringify(rows, null, 2).slice(1, -2) : JSON.stringify(rows).slice(1, -1);
    yield `${isEmpty ? '[' : ','}${items}`;
    isEmpty = false;
  }
  yield isEmpty ? '[]\n' : `${isIndented ? '\n' : ''}]\n`;
}
