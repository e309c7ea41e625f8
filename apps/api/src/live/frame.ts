import { gzipSync } from 'node:zlib';
import type { ServerMessage } from '@plunge/contracts';

/** Anything shorter fits one packet as it is. */
const WORTH_COMPRESSING = 1200;
const [WHOLE_TEXT, WHOLE_BINARY] = [0x81, 0x82];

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
      return (this.gzipped ??= framed(WHOLE_BINARY, gzipSync(this.text)));
    return (this.plain ??= framed(WHOLE_TEXT, Buffer.from(this.text)));
  }
}
