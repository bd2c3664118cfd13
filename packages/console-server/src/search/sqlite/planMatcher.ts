import { editDistance } from '@spillwatch/console-core/server';
import type Sqlite from 'better-sqlite3';
import type { PieceKind } from '../analysis/analyze';
import type { Matcher } from '../analysis/matcher';
import { ANY_TEXT, type Wildcard } from '../analysis/wildcard';
import type { Collection } from '../engine';
import { anyOf, NOTHING, type Plan } from './plan';
import { tablesOf } from './tables';
import { isListed, tokenOf, withoutSeparators } from '../analysis/tokens';

/** Past this many tokens, looking each one up beats one long OR. */
const MAX_INLINE_TOKENS = 100;

const quote = (token: string) => `"${token.replaceAll('"', '""')}"`;

export function toGlob(wildcard: Wildcard): string {
  return wildcard
    .map((part) => (typeof part === 'string' ? part.replace(/[*?[]/, '[$&]') : part === ANY_TEXT ? '*' : '?'))
    .join('');
}

/** The indexed tokens that start with `prefix` and meet `condition`. */
function scan(
  sqlite: Sqlite.Database,
  collection: Collection,
  { kind, prefix }: { kind: PieceKind; prefix: string },
  condition: string,
  ...parameters: unknown[]
): IterableIterator<string> {
  const { listed, vocabulary } = tablesOf(collection);
  return sqlite
    .prepare<unknown[], string>(
      `SELECT term FROM ${isListed(kind) ? listed : vocabulary} WHERE term >= ? AND term < ? AND ${condition}`,
    )
    .pluck()
    .iterate(prefix, `${prefix}\u{10ffff}`, ...parameters);
}

function planTokens(collection: Collection, found: readonly string[]): Plan {
  const { tokens } = tablesOf(collection);
  if (found.length <= MAX_INLINE_TOKENS)
    return anyOf(
      found.map((token) => ({ match: quote(token) })),
      tokens,
    );
  return {
    where: `+t.rowid IN (SELECT hit.rowid FROM json_each(?) AS wanted CROSS JOIN ${tokens}(wanted.value) AS hit)`,
    parameters: [JSON.stringify(found.map(quote))],
  };
}

export function planMatcher(
  sqlite: Sqlite.Database,
  collection: Collection,
  field: string,
  matcher: Matcher,
): Plan {
  switch (matcher.type) {
    case 'equal':
    case 'prefix':
      return {
        match: quote(tokenOf(field, matcher.kind, matcher.value)) + (matcher.type === 'prefix' ? '*' : ''),
      };

    case 'phrase':
    case 'near': {
      const words = matcher.words.map((word) => quote(tokenOf(field, 'word', word)));
      if (words.length === 0) return NOTHING;
      if (matcher.type === 'phrase') return { match: words.join(' + ') + (matcher.openEnd ? '*' : '') };
      // FTS5 counts all that stands between the first and the last word, the other wanted words too.
      return { match: `NEAR(${words.join(' ')}, ${matcher.gap + Math.max(0, words.length - 2)})` };
    }

    case 'wildcard': {
      const { kind, wildcard } = matcher;
      const firstWild = wildcard.findIndex((part) => typeof part !== 'string');
      const literalStart = wildcard.slice(0, Math.max(0, firstWild));
      const prefix = tokenOf(field, kind, literalStart.join(''));
      const glob = tokenOf(field, kind, '') + withoutSeparators(toGlob(wildcard));
      return planTokens(collection, [...scan(sqlite, collection, { kind, prefix }, 'term GLOB ?', glob)]);
    }

    case 'fuzzy': {
      const { kind, value, edits } = matcher;
      const prefix = tokenOf(field, kind, '');
      const length = prefix.length + Array.from(value).length;
      const found: string[] = [];
      const candidates = scan(
        sqlite,
        collection,
        { kind, prefix },
        'length(term) BETWEEN ? AND ?',
        length - edits,
        length + edits,
      );
      for (const token of candidates) {
        if (editDistance(token.slice(prefix.length), value) <= edits) found.push(token);
      }
      return planTokens(collection, found);
    }
  }
}
