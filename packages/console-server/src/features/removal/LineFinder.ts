const [LINE_FEED, RETURN, BYTE_ORDER_MARK] = [0x0a, 0x0d, 0xfeff];

/** Finds lines among bytes without decoding them, so that those which stay are kept byte for byte. */
export class LineFinder {
  private readonly width: number;
  private readonly isBigEndian: boolean;

  /** `wide` names UTF-16 or UTF-32 with its byte order. */
  constructor(wide: string | undefined) {
    this.width = wide ? (wide.includes('32') ? 4 : 2) : 1;
    this.isBigEndian = wide?.endsWith('BE') ?? false;
  }

  /** The same bytes, in blocks of whole lines. */
  async *blocks(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
    let held: Buffer[] = [];
    let passed = 0;
    for await (const chunk of chunks) {
      let end = chunk.length - ((passed + chunk.length) % this.width);
      while (end >= this.width && this.unitAt(chunk, end - this.width) !== LINE_FEED) end -= this.width;
      passed += chunk.length;
      if (end < this.width) held.push(chunk);
      else {
        yield Buffer.concat([...held, chunk.subarray(0, end)]);
        held = [chunk.subarray(end)];
      }
    }
    yield Buffer.concat(held);
  }

  /** Each with its line end. A byte order mark comes by itself, since it belongs to no line. */
  *lines(block: Buffer): Generator<Buffer> {
    const hasMark =
      this.width > 1 ? this.unitAt(block, 0) === BYTE_ORDER_MARK : block.toString('hex', 0, 3) === 'efbbbf';
    let start = hasMark ? (this.width > 1 ? this.width : 3) : 0;
    yield block.subarray(0, start);
    for (let end = start + this.width; end <= block.length; end += this.width) {
      const unit = this.unitAt(block, end - this.width);
      if (unit !== LINE_FEED && (unit !== RETURN || this.unitAt(block, end) === LINE_FEED)) continue;
      yield block.subarray(start, end);
      start = end;
    }
    yield block.subarray(start);
  }

  private unitAt(bytes: Buffer, at: number): number | undefined {
    if (at + this.width > bytes.length) return undefined;
    return this.isBigEndian ? bytes.readUIntBE(at, this.width) : bytes.readUIntLE(at, this.width);
  }
}
