import type { Element } from '@xmldom/xmldom';
import { createMark, printTag, type Tag } from './markTags';
import { templateFault } from './templateFault';
import { ancestorsOf, childrenOf, closest, hoist, isBlank, isWord, remove, STORIES } from './wordTree';

const MAX_DEPTH = 10;

interface Block {
  readonly tag: Tag;
  readonly start: Element;
  readonly outer: Block | undefined;
  readonly depth: number;
  end?: Element;
  wrapper?: Element;
}

/** The outer ones first. */
function pairTags(tags: ReadonlyMap<Element, Tag>): Block[] {
  const blocks: Block[] = [];
  let open: Block | undefined;
  const unclosed = ({ tag }: Block) =>
    templateFault(
      `The block ${printTag(tag)} is not closed. End it with ${printTag({ ...tag, sign: '/' })}.`,
    );

  for (const [mark, tag] of tags) {
    if (tag.sign === '') continue;
    if (tag.sign !== '/') {
      open = { tag, start: mark, outer: open, depth: (open?.depth ?? 0) + 1 };
      if (open.depth > MAX_DEPTH)
        throw templateFault(`The block ${printTag(tag)} is nested more than ${MAX_DEPTH} deep.`);
      blocks.push(open);
      continue;
    }
    if (!open) throw templateFault(`${printTag(tag)} closes a block that was not opened.`);
    if (open.tag.name.toLowerCase() !== tag.name.toLowerCase()) throw unclosed(open);
    open.end = mark;
    open = open.outer;
  }
  if (open) throw unclosed(open);
  return blocks;
}

/** Moves two siblings, and all between them, into a new element. */
function wrap(first: Element, last: Element): Element {
  const siblings = first.parentNode ? childrenOf(first.parentNode) : [];
  const wrapper = createMark(first);
  first.parentNode?.insertBefore(wrapper, first);
  for (const each of siblings.slice(siblings.indexOf(first), siblings.indexOf(last) + 1))
    wrapper.appendChild(each);
  return wrapper;
}

function fillsParagraph(start: Element, end: Element, paragraph: Element): boolean {
  const children = childrenOf(paragraph);
  const outside = [
    ...children.slice(0, children.indexOf(start)),
    ...children.slice(children.indexOf(end) + 1),
  ];
  return outside.every(isBlank);
}

/** Within one paragraph a block is a stretch of text, unless it is all of that paragraph. */
function wrapText(start: Element, end: Element): Element {
  const hoistBoth = (to: Element | undefined) => to && [start, end].forEach((mark) => hoist(mark, to));
  const above = new Set(ancestorsOf(end));
  hoistBoth(ancestorsOf(start).find((each) => above.has(each) && !isWord(each, 'r')));
  const [parent, grandparent] = ancestorsOf(start);
  if (parent && isWord(parent, 'p') && fillsParagraph(start, end, parent)) hoistBoth(grandparent);
  const wrapper = wrap(start, end);
  [start, end].forEach(remove);
  return wrapper;
}

/** Null where the two are not in rows of one table that are still free to repeat. */
function wrapRows(start: Element, end: Element, isWrapper: (element: Element) => boolean, outer?: Element) {
  const [first, last] = [start, end].map((mark) => {
    const cell = closest(mark, ...STORIES);
    return cell && isWord(cell, 'tc') ? closest(cell, 'tr') : undefined;
  });
  if (!first || !last || first.parentNode !== last.parentNode) return null;
  if (ancestorsOf(first).find(isWrapper) !== outer) return null;

  const wrapper = wrap(first, last);
  [start, end].forEach(remove);
  // A row that held only a tag is no part of the report.
  if (first !== last) [first, last].filter(isBlank).forEach(remove);
  return wrapper;
}

/** Puts what each block repeats into an element. Gives the tags of those elements, and of the placeholders. */
export function wrapBlocks(tags: ReadonlyMap<Element, Tag>): Map<Element, Tag> {
  const result = new Map([...tags].filter(([, { sign }]) => sign === ''));
  const isWrapper = (element: Element) => result.has(element);

  for (const block of pairTags(tags)) {
    const { tag, start, end = start, outer } = block;
    const isOneStory = closest(start, ...STORIES) === closest(end, ...STORIES);
    const wrapper = isOneStory ? wrapText(start, end) : wrapRows(start, end, isWrapper, outer?.wrapper);
    if (!wrapper) {
      throw templateFault(
        `The block ${printTag(tag)} must end in the text, cell or text box where it begins, or in a row of the same table that no other block repeats.`,
      );
    }
    block.wrapper = wrapper;
    result.set(wrapper, tag);
  }
  return result;
}
