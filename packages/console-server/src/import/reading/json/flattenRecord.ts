import { isObject, type Json, type JsonObject } from './parseJson';

const maxDepth = 8;

export interface FlatRecord {
  /** Dotted paths. */
  keys: string[];
  values: Json[];
}

/** Lists a record's values. A list is one value, unless one of `mappedPaths` leads into it. */
export function flattenRecord(record: JsonObject, mappedPaths: readonly string[]): FlatRecord {
  const flat: FlatRecord = { keys: [], values: [] };
  function visit(parent: JsonObject | Json[], prefix: string, depth: number): void {
    for (const [name, value] of Object.entries(parent)) {
      const key = prefix + name;
      const isEntered = Array.isArray(value) && mappedPaths.some((path) => path.startsWith(`${key}.`));
      if (depth < maxDepth && (isObject(value) || isEntered)) visit(value, `${key}.`, depth + 1);
      else {
        flat.keys.push(key);
        flat.values.push(value);
      }
    }
  }
  visit(record, '', 1);
  return flat;
}
