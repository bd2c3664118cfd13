import { checkOptions } from './checkOptions';
import { chooseParser } from './chooseParser';
import { Output } from './Output';
import { decodeText } from './text/decodeText';
import { FileContent } from './text/FileContent';
import { peek } from './text/peek';
import { UnreadableFile, type ReadEvent, type ReadOptions } from './types';

const sampleLength = 256 * 1024;
const maxSampleLength = 8 * 1024 * 1024;
/** Long rows close a batch early, so that a batch stays small in memory too. */
const maxBatchLength = 4 * 1024 * 1024;

/** Streams a file's rows. Throws UnreadableFile, after yielding the rows that came before the fault. */
export async function* readFile(path: string, given: ReadOptions): AsyncGenerator<ReadEvent> {
  const options = checkOptions(given);
  const content = new FileContent(path);
  const output = new Output(content, options.columns);
  const bytes = content.read();
  try {
    const { encoding, texts } = await decodeText(bytes, options.encoding, output);
    const { head, all, explain } = await peek(texts, isEnoughSample);
    const sample = { text: head.join(''), isWholeFile: content.isRead && !isEnoughSample(head), encoding };
    const parser = explain(() => chooseParser(sample, options, output));

    let batchLength = 0;
    for await (const text of all) {
      parser.write(text);
      batchLength += text.length;
      if (batchLength >= maxBatchLength) {
        output.closeBatch();
        batchLength = 0;
      }
      yield* output.take();
    }
    parser.end();
    if (output.goodRows + output.badRows === 0) throw new UnreadableFile('The file has no data rows.');
  } catch (error) {
    if (output.goodRows > 0) yield* remainder(output);
    throw error;
  } finally {
    await bytes.return();
  }
  yield* remainder(output);
  yield { type: 'end', size: content.size, digest: content.digest() };
}

function remainder(output: Output): ReadEvent[] {
  output.closeBatch();
  output.closeTallies();
  return output.take();
}

/** One very long line near the top must not be all that a table is judged by. JSON shows at once. */
function isEnoughSample(head: readonly string[]): boolean {
  const length = head.reduce((sum, text) => sum + text.length, 0);
  if (length < sampleLength) return false;
  if (length >= maxSampleLength || /^\s*(\[\s*)?\{/.test(head.join(''))) return true;
  return head.flatMap((text) => text.split(/[\r\n]+/, 21).slice(1)).length >= 20;
}
