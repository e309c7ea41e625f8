import { gzipSync, type ZlibOptions } from 'node:zlib';
import type { ServerMessage } from '@plunge/contracts';

/** Anything shorter fits one packet as it is. */
const WORTH_COMPRESSING = 1200;
const [WHOLE_TEXT, WHOLE_BINARY] = [0x81, 0x82];

/** Thousands of short ones may go in a second, and by default each would take a quarter of a megabyte. A very long one must not hold up the writes. */
function settingsFor({ length }: string): ZlibOptions {
  if (length < 8192) return { windowBits: 13, memLevel: 5, chunkSize: 2048 };
  return length < 131_072 ? {} : { level: 3 };
}

/** A server's frame is not masked (RFC 6455, 5.2), so the same bytes serve every socket. */
function framed(kind: number, payload: Buffer): Buffer {
  const { length } = payload;
  const lengthBytes = length < 126 ? 0 : length < 65_536 ? 2 : 8;
  const head = Buffer.alloc(2 + lengthBytes);
  head[0] = kind;
  head[1] = { 0: length, 2: 126, 8: 127 }[lengthBytes];
  if (lengthBytes === 2) head.writeUInt16BE(length, 2);
  if (lengthBytes === 8) head.writeBigUInt64BE(BigInt(length), 2);
  return Buffer.concat([head, payload]);
}

/** A message, serialized, compressed and framed once however many viewers get it. */
export class Frame {
  readonly text: string;
  private plain?: Buffer;
  private gzipped?: Buffer;

  constructor(message: ServerMessage) {
    this.text = JSON.stringify(message);
  }

  bytes(takesGzip: boolean): Buffer {
    if (takesGzip && this.text.length > WORTH_COMPRESSING)
      return (this.gzipped ??= framed(WHOLE_BINARY, gzipSync(this.text, settingsFor(this.text))));
    return (this.plain ??= framed(WHOLE_TEXT, Buffer.from(this.text)));
  }
}
