import {
  accountSource,
  cardSource,
  combinedFields,
  concealQuery,
  type Source,
} from '@spillwatch/console-core';
import { HIDDEN, scrubQuery, scrubValue } from '../alerts/scrubText';

/** A query as the log keeps it. Without a source, it has the lines of a combined search. */
export function loggedQuery(query: string, source?: Source): string {
  if (source?.search?.byName) return scrubValue(concealQuery(source, query), false);
  const lines = query.split(/[\r\n\u0085\u2028\u2029]+/).filter((line) => line.trim() !== '');
  // A source's own query can go on over a line break.
  const logged = (source ? [lines.join(' ')] : lines).map((line) =>
    scrubQuery(concealQuery(source ?? accountSource, line), source?.queryFields ?? combinedFields(), false),
  );
  // The hash of a card number is easy to reverse.
  return source === cardSource ? logged.join().replace(/[\da-f]{16,}/gi, HIDDEN) : logged.join('\n');
}
