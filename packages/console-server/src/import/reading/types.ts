export interface ImportColumn {
  field: string;
  kind: 'text' | 'number' | 'date';
  /** Header spellings, best first. The field's own name always matches too. */
  aliases: readonly string[];
  required?: boolean;
  /** A secret: never trimmed, never changed, never quoted in a message. */
  exact?: boolean;
  /** Set by `--map FIELD=none`. Its names still mark a header, but no value is read. */
  isIgnored?: boolean;
  min?: number;
  max?: number;
}

export const dateOrders = ['day-first', 'month-first'] as const;
export type DateOrder = (typeof dateOrders)[number];

export interface ReadOptions {
  columns: readonly ImportColumn[];
  /** Field to header or 1-based column number; for JSON, to a key or dotted path. `none` ignores the field. */
  map?: Readonly<Record<string, string>>;
  format?: 'csv' | 'json' | 'jsonl' | 'lines';
  separator?: string;
  encoding?: string;
  /** Whether a table has a header. Left out, the reader decides. */
  header?: boolean;
  /** How to read 03/04/2024. Left out, each column's first rows decide. */
  dateOrder?: DateOrder;
}

export type ReadEvent =
  | { type: 'notice'; message: string }
  /** `bytesRead` counts the file's bytes on disk, for progress. */
  | { type: 'rows'; rows: ReadRow[]; bad: BadRow[]; bytesRead: number }
  /** The length in bytes and the SHA-256 of the decompressed content. */
  | { type: 'end'; size: number; digest: string };

export interface ReadRow {
  /** The 1-based physical line on which the row starts. */
  line: number;
  /** Holds every column's field. Missing or empty is null; dates are YYYY-MM-DD. */
  values: Record<string, string | number | null>;
}

export interface BadRow {
  line: number;
  reason: string;
}

/** Its message names the cause, and the flag that settles it where there is one. */
export class UnreadableFile extends Error {
  override name = 'UnreadableFile';
}
