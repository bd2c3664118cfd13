import chardet from 'chardet';
import iconv from 'iconv-lite';

export const western = 'windows-1252';

/** Below this many non-ASCII bytes, chardet cannot tell Latin code pages apart. */
const ampleEvidence = 200;
const latin = /^(windows-125[0247]|ISO-8859-[129])$/;
/** What letters of old Mac, DOS and Central European files turn into when read as windows-1252. */
const misreadLetter = /[a-z][\uFFFDŸŠŽ‚„†‡ˆ³¹¿](?=[a-z@])/g;

/** Guesses the code page of text that is not UTF-8, given as one character a byte. */
export function guessCodePage(text: string): string {
  // Addresses and hosts are ASCII in any language, and would drown out the words that tell.
  const words = text.split(/[^A-Za-z\x80-\xff]+/).filter((word) => /[\x80-\xff]/.test(word));
  const evidence = words.slice(0, 5000).join(' ');
  const bytes = Buffer.from(` ${evidence} `, 'latin1');
  const nonAscii = evidence.replace(/[^\x80-\xff]/g, '').length;
  const inRuns = (evidence.match(/[\x80-\xff]{4,}/g) ?? []).join('').length;
  const matches = chardet.analyse(bytes).filter(({ name }) => !name.startsWith('UTF'));

  // Latin words have an accent here and there; other scripts fill whole words.
  if (inRuns * 3 > nonAscii) {
    const best = matches.find(({ name }) => !latin.test(name) && decodesCleanly(bytes, name));
    if (best && best.confidence > 10) return best.name;
    if (/^[а-яё]+$/i.test(iconv.decode(bytes, 'windows-1251').replace(/[ A-Za-z]/g, ''))) {
      if (new Set(evidence.match(/[\xc0-\xff]/g)).size > 4 && !/^[^\x80-\xff]*$/.test(evidence)) {
        return 'windows-1251';
      }
    }
  }

  const misread = iconv.decode(bytes, western).match(misreadLetter)?.length ?? 0;
  if (misread * 4 >= nonAscii) {
    const candidates = [western, 'windows-1250', 'cp850', 'macintosh'];
    const smallLetters = (name: string): number =>
      iconv.decode(bytes, name).match(/[ß-öø-ž](?<=\p{Ll})/gu)?.length ?? 0;
    return candidates.reduce((best, name) => (smallLetters(name) > smallLetters(best) ? name : best));
  }

  const [best] = matches;
  const westernConfidence = matches.find(({ name }) => /1252|8859-1$/.test(name))?.confidence ?? 0;
  if (best && nonAscii >= ampleEvidence && best.confidence > Math.max(20, westernConfidence * 1.5)) {
    if (decodesCleanly(bytes, best.name)) return best.name;
  }
  return western;
}

function decodesCleanly(bytes: Buffer, name: string): boolean {
  return iconv.encodingExists(name) && !/[\uFFFD\x80-\x9f]/.test(iconv.decode(bytes, name));
}
