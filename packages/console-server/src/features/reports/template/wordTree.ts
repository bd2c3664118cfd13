// Ways round the XML of a Word document.
import { Element, type Node } from '@xmldom/xmldom';

const WORD = new Set<string | null>([
  'http://schemas.openxmlformats.org/wordprocessingml/2006/main',
  'http://purl.oclc.org/ooxml/wordprocessingml/main',
]);

/** What holds paragraphs, and must end in one. */
export const STORIES = ['tc', 'txbxContent', 'body', 'hdr', 'ftr', 'footnote', 'endnote'];

/** What shows nothing by itself. */
const UNSEEN = ['p', 'r', 't', 'tr', 'tc', 'ins', 'hyperlink', 'smartTag', 'sdt', 'sdtContent', 'proofErr'];
const PLACES = ['bookmarkStart', 'bookmarkEnd', 'lastRenderedPageBreak'];

export const isWord = (node: Node | null, ...names: readonly string[]): boolean =>
  node instanceof Element && WORD.has(node.namespaceURI) && names.includes(node.localName ?? '');

export const childrenOf = (node: Node): Element[] =>
  Array.from(node.childNodes).filter((child) => child instanceof Element);

/** In the order of the document. */
export const descendantsOf = (element: Element): Element[] => Array.from(element.getElementsByTagName('*'));

/** The nearest first. */
export function ancestorsOf(node: Node): Element[] {
  const ancestors: Element[] = [];
  for (let at = node.parentNode; at instanceof Element; at = at.parentNode) ancestors.push(at);
  return ancestors;
}

export const closest = (node: Node, ...names: readonly string[]): Element | undefined =>
  ancestorsOf(node).find((ancestor) => isWord(ancestor, ...names));

export const remove = (node: Node): void => void node.parentNode?.removeChild(node);

const isProperties = (element: Element) => /Pr(?:Ex)?$/.test(element.localName ?? '');
const sectionsIn = (element: Element) => descendantsOf(element).filter((each) => isWord(each, 'sectPr'));

/** Whether a reader would miss nothing without it. */
export function isBlank(element: Element): boolean {
  if (isProperties(element)) return sectionsIn(element).length === 0;
  if (isWord(element, 't')) return /^[\s\p{Cf}]*$/u.test(element.textContent ?? '');
  return isWord(element, ...UNSEEN, ...PLACES) && childrenOf(element).every(isBlank);
}

/** Makes a node a child of its ancestor, by cutting in two all that lies between. Both halves keep their format. */
export function hoist(node: Element, ancestor: Element): void {
  for (const second of ancestorsOf(node)) {
    if (second === ancestor) return;
    const first = second.cloneNode(false) as Element;
    for (const child of childrenOf(second)) {
      if (child === node) break;
      const kept = first.appendChild(isProperties(child) ? child.cloneNode(true) : child) as Element;
      // A section ends with its last paragraph.
      if (isProperties(kept)) sectionsIn(kept).forEach(remove);
    }
    for (const moved of [first, node]) second.parentNode?.insertBefore(moved, second);
    for (const half of [first, second]) {
      const isEmpty = closest(half, 'p') ? childrenOf(half).every(isProperties) : isBlank(half);
      if (isEmpty) remove(half);
    }
  }
}
