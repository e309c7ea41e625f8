import { gzipSync } from 'node:zlib';
import type { ServerMessage } from '@plunge/contracts';

/** Anything shorter fits one packet as it is. */
const WORTH_COMPRESSING = 1200;

/** A message, serialized and compressed once however many viewers get it. */
export class Frame {
  readonly text: string;
  private plain?: Buffer;
  private gzipped?: Buffer;

  constructor(message: ServerMessage) {
    this.text = JSON.stringify(message);
  }

  bytes(takesGzip: boolean): { data: Buffer; binary: boolean } {
    if (takesGzip && this.text.length > WORTH_COMPRESSING)
      return { data: (this.gzipped ??= gzipSync(this.text)), binary: true };
    return { data: (this.plain ??= Buffer.from(this.text)), binary: false };
  }
}
