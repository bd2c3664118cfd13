import { SaxesParser } from 'saxes';

/** Throws where the XML is not well-formed. Gives the elements that have no others in them. */
export function leavesOf(xml: string) {
  const leaves: { name: string; text: string; base64?: string }[] = [];
  let open: (typeof leaves)[number] | null = null;
  const parser = new SaxesParser();
  parser.on('opentag', ({ name, attributes }) => (open = { name, text: '', base64: attributes.base64 }));
  parser.on('text', (text) => open && (open.text += text));
  parser.on('closetag', () => {
    if (open) leaves.push(open);
    open = null;
  });
  parser.write(xml).close();
  return leaves;
}
