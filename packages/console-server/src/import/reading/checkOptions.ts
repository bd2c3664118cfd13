import { quote } from './quote';
import { UnreadableFile, type ReadOptions } from './types';

const namedSeparators = new Map([
  ['tab', '\t'],
  ['\\t', '\t'],
  ['comma', ','],
  ['semicolon', ';'],
  ['pipe', '|'],
  ['colon', ':'],
  ['space', ' '],
]);

/** Refuses flags that fit no file, and resolves separators that are awkward to type in a shell. */
export function checkOptions(options: ReadOptions): ReadOptions {
  const fields = options.columns.map((column) => column.field);
  const targets = new Set<string>();
  for (const [field, target] of Object.entries(options.map ?? {})) {
    if (!fields.includes(field)) {
      throw new UnreadableFile(`--map names the unknown field ${quote(field)}. Use ${fields.join(', ')}.`);
    }
    if (/^\s*0*$/.test(target)) {
      throw new UnreadableFile(`--map ${field} needs a header, a key or a column number from 1.`);
    }
    if (targets.has(target)) throw new UnreadableFile(`--map gives ${quote(target)} to two fields.`);
    targets.add(target);
  }

  if (options.separator === undefined) return options;
  const separator = namedSeparators.get(options.separator.toLowerCase()) ?? options.separator;
  if (!/^[^"\r\n]+$/.test(separator)) {
    throw new UnreadableFile('--separator cannot be empty or hold a quote or a line break.');
  }
  return { ...options, separator };
}
