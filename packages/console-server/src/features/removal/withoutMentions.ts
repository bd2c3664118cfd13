import { RECORD_END } from '../../search/analysis/patterns';
import type { MentionTest } from './createMentionTest';

/** A line with this many other addresses, each in an entry of its own, is not about one person. */
const MANY = 10;
const WORD_END = /[,; \t]+/g;
/** As a stealer's log and indented JSON have it, under the login. */
const PASSWORD_LINE = /^\s*["']?(?:pass(?:word|wd|wort)?|pwd|kennwort)(?:_?hash)?["']? *[:=]/i;

function splitAfter(text: string, ends: RegExp): string[] {
  const cuts = [0, ...Array.from(text.matchAll(ends), ({ 0: end, index }) => index + end.length)];
  return cuts.map((cut, at) => text.slice(cut, cuts[at + 1]));
}

const countAddresses = (entries: readonly string[]) => entries.filter((entry) => entry.includes('@')).length;

/** The entries of a line that lists many people, as minified JSON, an SQL insert or a mail's recipients do. */
function entriesOf(line: string): string[] | null {
  const records = splitAfter(line, RECORD_END);
  if (countAddresses(records) > MANY) return records;
  // Where much stands between the addresses, nothing tells whose it is.
  const words = splitAfter(line, WORD_END);
  return countAddresses(words) > Math.max(MANY, 0.8 * words.length) ? words : null;
}

/** What stays of a line that holds the address: nothing, or the entries of other people. */
function restOfLine(line: string, mentions: MentionTest): string {
  const end = /\r?\n?$/.exec(line.slice(-2))?.[0] ?? '';
  const others = entriesOf(line.slice(0, line.length - end.length))?.filter((entry) => !mentions(entry));
  const rest = others?.join('');
  return rest && !mentions(rest) ? rest + end : '';
}

/** Gives what stays of each line of a text. Call it with the lines in their order. */
export function createLineEraser(mentions: MentionTest): (line: string) => string {
  let followsAddress = false;
  return (line) => {
    const isTheirs = mentions(line);
    const rest = isTheirs
      ? restOfLine(line, mentions)
      : followsAddress && PASSWORD_LINE.test(line)
        ? ''
        : line;
    // An empty string is no line, but the end of a block of them.
    if (line !== '') followsAddress = isTheirs && rest === '';
    return rest;
  };
}

export function withoutMentions(text: string, mentions: MentionTest): string {
  return text
    .split(/(?<=\n)/)
    .map(createLineEraser(mentions))
    .join('');
}
