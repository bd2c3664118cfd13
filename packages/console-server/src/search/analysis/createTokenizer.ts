import type { Field } from '@spillwatch/console-core';
import type { Collection, Values } from '../engine';
import { EVERY_RECORD, indexedPieces, isListed, tokenOf } from './tokens';

interface Tokenizer {
  /** A record's tokens, as FTS5 takes them. */
  readonly tokenize: (values: Values) => string;
  /** Those seen so far that belong in the `listed` table. */
  readonly listed: ReadonlySet<string>;
}

/** Make one for each batch: it remembers every value, since a batch's rows repeat their leak and their websites. */
export function createTokenizer({ fields }: Collection): Tokenizer {
  const listed = new Set<string>();
  const indexed = Object.entries(fields)
    .filter(([name]) => name !== 'id')
    .map(([name, field]) => ({ name, field, known: new Map<string, string>() }));

  function tokensOf(name: string, field: Field, value: string): string {
    let tokens = '';
    for (const piece of indexedPieces(name, field, value)) {
      const token = tokenOf(name, piece.kind, piece.value);
      if (isListed(piece.kind)) listed.add(token);
      tokens += ` ${token}`;
    }
    return tokens;
  }

  function tokenize(values: Values): string {
    let all = EVERY_RECORD;
    for (const { name, field, known } of indexed) {
      const value = values[name];
      if (typeof value !== 'string') continue;
      const tokens = known.get(value) ?? tokensOf(name, field, value);
      known.set(value, tokens);
      all += tokens;
    }
    return all;
  }
  return { tokenize, listed };
}
