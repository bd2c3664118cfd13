import { analyze } from '../../search/analysis/analyze';
import { asciiHost, fold, unicodeHost } from '../../search/analysis/spelling';
import { Refusal } from '../../Refusal';

/** More than a local part or a host can be long. */
const REACH = 300;

export type MentionTest = (text: string) => boolean;

/** As URLs and JSON write it. */
function unescaped(text: string): string {
  return text
    .replace(/(?:%[\da-f]{2})+/gi, (run) => Buffer.from(run.replaceAll('%', ''), 'hex').toString())
    .replace(/\\u([\da-f]{4})/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)))
    .replace(/\\[nrt]/g, ' ');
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
  return (text) => holds(text) || (/[%\\]/.test(text) && holds(unescaped(text)));
}
