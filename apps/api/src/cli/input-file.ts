import { createReadStream } from 'node:fs';
import { verbatim } from '@plunge/i18n';
import { FileRefusal, MAX_FILE_BYTES } from '@plunge/spreadsheets';
import { CommandRefusal } from './terminal';

const CAUSES: Record<string, string> = {
  ENOENT: 'There is no such file.',
  ENOTDIR: 'There is no such file.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'You do not have permission to read it.',
  EPERM: 'You do not have permission to read it.',
  EBUSY: 'Another program has it open. Close it there, and try again.',
};

/** Reads a file named on the command line, and puts its name on any refusal. */
export async function readInput<T>(path: string, read: (bytes: Uint8Array) => Promise<T>): Promise<T> {
  try {
    return await read(await firstBytes(path));
  } catch (error) {
    if (!(error instanceof FileRefusal)) throw error;
    const name = path === '-' ? 'Standard input' : path.replace(/\p{Cc}/gu, '?');
    const encoding = error.reading?.encoding;
    const taken = encoding ? `\nIt was read as ${encoding}. If letters look wrong, give --encoding.` : '';
    throw new CommandRefusal(`${name} cannot be used:\n${error.message.replace(/^/gm, '  ')}${taken}`);
  }
}

/** Stops just past the limit, which is enough to be refused however large the file. */
async function firstBytes(path: string): Promise<Buffer> {
  const pieces: Buffer[] = [];
  let length = 0;
  try {
    const stream: AsyncIterable<Buffer> = path === '-' ? process.stdin : createReadStream(path);
    for await (const piece of stream) {
      pieces.push(piece);
      length += piece.length;
      if (length > MAX_FILE_BYTES) break;
    }
  } catch (error) {
    const { code = 'unknown cause' } = error as NodeJS.ErrnoException;
    throw new FileRefusal(verbatim(CAUSES[code] ?? `It could not be read (${code}).`));
  }
  return Buffer.concat(pieces);
}
