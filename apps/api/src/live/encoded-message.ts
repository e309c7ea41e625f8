import { createHash } from 'node:crypto';
import { gzipSync, type ZlibOptions } from 'node:zlib';
import type { ServerMessage } from '@plunge/contracts';

/** Anything shorter fits one packet as it is. */
const MIN_LENGTH_TO_COMPRESS = 1200;

/** Short messages come by the thousand, so they get small buffers. Very long ones get a faster level, so that writes do not wait. */
function gzipOptions({ length }: Buffer): ZlibOptions {
  if (length < 8192) return { windowBits: 13, memLevel: 5, chunkSize: 2048 };
  return length < 131_072 ? {} : { level: 3 };
}

export interface Payload {
  data: Buffer;
  /** Gzipped JSON is sent as a binary message, and plain JSON as text. */
  binary: boolean;
}

/**
 * A message that is serialized and compressed once, however many viewers get it. It is kept as bytes, outside the heap,
 * which the snapshots of many large events would otherwise fill.
 */
export class EncodedMessage {
  readonly bytes: Buffer;
  private hash?: string;
  private plain?: Payload;
  private gzipped?: Payload;

  constructor(message: ServerMessage) {
    this.bytes = Buffer.from(JSON.stringify(message));
  }

  /** For an ETag. It comes from the text alone, so every server gives the same one, and a hidden change does not move it. */
  get tag(): string {
    return (this.hash ??= `"${createHash('sha256').update(this.bytes).digest('base64url').slice(0, 22)}"`);
  }

  payload(acceptsGzip: boolean): Payload {
    if (acceptsGzip && this.bytes.length > MIN_LENGTH_TO_COMPRESS)
      return (this.gzipped ??= { data: gzipSync(this.bytes, gzipOptions(this.bytes)), binary: true });
    return (this.plain ??= { data: this.bytes, binary: false });
  }
}
