import { DOMParser, onErrorStopParsing, type Element } from '@xmldom/xmldom';
import { damaged, templateFault } from './templateFault';
import { childrenOf } from './wordTree';

const MAX_DEPTH = 200;
/** Moving a node takes the DOM as long as that has siblings. */
const MAX_CHILDREN = 3000;

/** A package's XML is UTF-8 or UTF-16. It may have no DTD, whose entities could name files or swell without end. */
export function decodePart(name: string, bytes: Buffer): string {
  const isBigEndian = bytes[0] === 0xfe || bytes[0] === 0;
  const isWide = isBigEndian || bytes[0] === 0xff || bytes[1] === 0;
  const text = new TextDecoder(isWide ? (isBigEndian ? 'utf-16be' : 'utf-16le') : 'utf-8').decode(bytes);
  if (/<!(?:DOCTYPE|ENTITY)/i.test(text))
    throw templateFault(`A template cannot have a DTD or entities, and ${name} has. Save it again in Word.`);
  return text;
}

function parse(text: string): Element | null {
  // The default would turn the line separators in a user's text into line feeds.
  const parser = new DOMParser({
    onError: onErrorStopParsing,
    locator: false,
    normalizeLineEndings: (xml) => xml,
  });
  try {
    return parser.parseFromString(text, 'text/xml').documentElement;
  } catch {
    return null;
  }
}

function checkShape(name: string, element: Element, depth: number): void {
  if (depth > MAX_DEPTH) throw damaged(`${name} is nested too deeply`);
  if (element.childNodes.length > MAX_CHILDREN)
    throw templateFault(`A template can have at most ${MAX_CHILDREN} paragraphs, or rows in a table.`);
  for (const child of childrenOf(element)) checkShape(name, child, depth + 1);
}

/** Gives the root element. */
export function parsePart(name: string, bytes: Buffer): Element {
  const root = parse(decodePart(name, bytes));
  if (!root) throw damaged(`${name} is not well-formed XML`);
  checkShape(name, root, 0);
  return root;
}
