import { Refusal } from '@plunge/event';
import { msg } from '@plunge/i18n';
import { open } from '../../retrying-fs';

const PIECE_BYTES = 1024 * 1024;

/**
 * A file's bytes, for a reader that may be slow. The file is open only while a piece is read, since on Windows an open
 * one could not be erased from. It fails if the file is replaced meanwhile.
 */
export async function* piecesOf(file: string): AsyncGenerator<Buffer> {
  let first: string | undefined;
  for (let position = 0; ;) {
    const handle = await open(file);
    let piece: Buffer;
    try {
      const { size, mtimeMs } = await handle.stat();
      if ((first ??= `${size} ${mtimeMs}`) !== `${size} ${mtimeMs}`)
        throw new Refusal('not-found', msg('public-refusals.missing.backup'));
      const { buffer, bytesRead } = await handle.read({
        buffer: Buffer.alloc(Math.min(PIECE_BYTES, size - position)),
        position,
      });
      piece = buffer.subarray(0, bytesRead);
    } finally {
      await handle.close();
    }
    if (piece.length === 0) return;
    position += piece.length;
    yield piece;
  }
}
