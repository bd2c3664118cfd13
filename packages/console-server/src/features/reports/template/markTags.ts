import type { Element } from '@xmldom/xmldom';
import { templateFault } from './templateFault';
import { closest, descendantsOf, isWord } from './wordTree';

/** `{{name}}`, `{{#name}}`, `{{^name}}` or `{{/name}}`. */
export interface Tag {
  readonly sign: '' | '#' | '^' | '/';
  readonly name: string;
}

const TAG = /\{\{([^{}]*)\}\}/g;
const MAX_TAGS = 2000;
const QUOTED_LENGTH = 60;

export const printTag = ({ sign, name }: Tag): string => `{{${sign}${name.slice(0, QUOTED_LENGTH)}}}`;

function readTag(inside: string): Tag {
  // Word adds direction marks and soft hyphens, which nobody sees.
  const text = inside.replace(/\p{Cf}/gu, '').trim();
  const sign = (['#', '^', '/'] as const).find((each) => text.startsWith(each)) ?? '';
  return { sign, name: text.slice(sign.length).trim() };
}

/** Word cuts a paragraph's text wherever it likes, so tags are sought in the whole. Each goes where it begins. */
function markParagraph(texts: readonly Element[], tags: Map<Element, Tag>): void {
  const whole = texts.map((text) => text.textContent).join('');
  if (!whole.includes('{{')) return;
  const unclosed = /\{\{ ?\S*/.exec(whole.replace(TAG, '\n'))?.[0];
  if (unclosed)
    throw templateFault(`The placeholder ${unclosed.slice(0, QUOTED_LENGTH)} does not end in }}.`);

  const found = whole.matchAll(TAG);
  let next = found.next().value;
  let [done, end] = [0, 0];
  for (const text of texts) {
    end += text.textContent?.length ?? 0;
    const add = (element: Element) => text.parentNode?.insertBefore(element, text);
    const keepUpTo = (limit: number) => {
      if (limit <= done) return;
      const piece = text.cloneNode(false) as Element;
      piece.textContent = whole.slice(done, limit);
      piece.setAttribute('xml:space', 'preserve');
      add(piece);
      done = limit;
    };
    for (; next && next.index < end; next = found.next().value) {
      keepUpTo(next.index);
      const mark = createMark(text);
      tags.set(mark, readTag(next[1] ?? ''));
      if (tags.size > MAX_TAGS)
        throw templateFault(`A template's text can have at most ${MAX_TAGS} placeholders.`);
      add(mark);
      done = next.index + next[0].length;
    }
    text.textContent = whole.slice(done, end);
    text.setAttribute('xml:space', 'preserve');
    done = Math.max(done, end);
  }
}

/** An element of our own, which never reaches a report. */
export function createMark({ ownerDocument }: Element): Element {
  if (!ownerDocument) throw new TypeError('The element belongs to no document.');
  return ownerDocument.createElement('mark');
}

/** Puts an element in the place of each tag, and gives those in the order of the document. */
export function markTags(root: Element): Map<Element, Tag> {
  const paragraphs = new Map<Element | undefined, Element[]>();
  for (const text of descendantsOf(root).filter((each) => isWord(each, 't'))) {
    const paragraph = closest(text, 'p');
    if (!paragraphs.get(paragraph)?.push(text)) paragraphs.set(paragraph, [text]);
  }
  const tags = new Map<Element, Tag>();
  for (const texts of paragraphs.values()) markParagraph(texts, tags);
  return new Map(
    descendantsOf(root).flatMap((element) => {
      const tag = tags.get(element);
      return tag ? [[element, tag] as const] : [];
    }),
  );
}
