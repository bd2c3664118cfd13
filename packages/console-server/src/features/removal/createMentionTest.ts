import { decodeHTML } from 'entities/decode';
import { analyze } from '../../search/analysis/analyze';
import { asciiHost, fold, unicodeHost } from '../../search/analysis/spelling';
import { Refusal } from '../../Refusal';

/** More than a local part or a host can be long. */
const REACH = 300;

export type MentionTest = (text: string) => boolean;

const fromHex = (run: string) => Buffer.from(run.replace(/[%=]/g, ''), 'hex').toString();

/** As URLs, JSON, HTML and mails write it, and as people keep it from becoming a link. */
const ESCAPES: readonly (readonly [RegExp, (escape: string) => string])[] = [
  [/(?:%(?:25)?[\da-f]{2})+/gi, (run) => fromHex(run.replace(/%25(?=[\da-f]{2})/gi, '%'))],
  [/\\u[\da-f]{4}/gi, (escape) => String.fromCharCode(Number.parseInt(escape.slice(2), 16))],
  [/\\[nrt]/g, () => ' '],
  [/&#?\w{1,8};/g, (entity) => decodeHTML(entity)],
  // Only some of quoted-printable, so that `id=20jo@` keeps its meaning.
  [/=(?:2[BCE]|3[A-E]|40)/g, fromHex],
  [/\\@| ?[[(](?:at|@)[\])] ?/gi, () => '@'],
  [/ ?[[(](?:dot|\.)[\])] ?/gi, () => '.'],
];

function unescaped(text: string): string {
  return ESCAPES.reduce((plain, [escape, read]) => plain.replace(escape, read), text);
}

/** Whether a text holds an address, by the rules of a search: in any case and spelling, but not inside another. */
export function createMentionTest(typed: string): MentionTest {
  const written = typed.trim();
  const isWhole = analyze(written).some(
    ({ kind, start, end }) => kind === 'address' && start === 0 && end === written.length,
  );
  const [local = '', host = ''] = written.split('@');
  if (!isWhole || !host.includes('.'))
    throw new Refusal(400, `"${typed}" is not an e-mail address, such as jo@acme.example.`);
  const needle = `${fold(local)}@`;
  // Texts are compared folded, which turns a host with ß into another one.
  const spellings = [host, unicodeHost(asciiHost(host)) ?? host].map((each) => needle + asciiHost(each));

  function holds(text: string): boolean {
    const folded = fold(text);
    for (let at = folded.indexOf(needle); at >= 0; at = folded.indexOf(needle, at + 1)) {
      const from = Math.max(0, at - REACH);
      const pieces = analyze(folded.slice(from, at + needle.length + REACH));
      const here = pieces.filter(({ kind, start }) => kind === 'address' && start === at - from);
      if (here.some(({ value }) => spellings.includes(value))) return true;
    }
    return false;
  }
  return (text) => holds(text) || (/[%\\&=[(]/.test(text) && holds(unescaped(text)));
}
