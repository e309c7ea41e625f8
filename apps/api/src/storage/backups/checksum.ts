// Not translated: these are the marks in a file's header.
// SQLite checks a file's structure but not its values, so a backup carries a checksum, in header fields that SQLite leaves to programs.
import { createHash } from 'node:crypto';
import { createReadStream, open } from '../../retrying-fs';

const HEADER_BYTES = 100;
const SIGNATURE = 'SQLite format 3\0';
const [JOURNAL_KIND_AT, USER_VERSION_AT, APPLICATION_ID_AT] = [18, 60, 68];
const WRITE_AHEAD = 2;
const APPLICATION_ID = Buffer.from('Plng');

async function checksumOf(file: string): Promise<Buffer> {
  const hash = createHash('sha256');
  for await (const piece of createReadStream(file, { start: HEADER_BYTES })) hash.update(piece as Buffer);
  return hash.digest().subarray(0, 4);
}

export async function addChecksum(file: string): Promise<void> {
  const checksum = await checksumOf(file);
  const handle = await open(file, 'r+');
  try {
    await handle.write(checksum, 0, 4, USER_VERSION_AT);
    await handle.write(APPLICATION_ID, 0, 4, APPLICATION_ID_AT);
    await handle.sync();
  } finally {
    await handle.close();
  }
}

/** A plain copy of a stopped console's database has no checksum, and is as good as a backup. */
export async function verifyChecksum(file: string): Promise<'not-sqlite' | 'none' | 'valid' | 'invalid'> {
  const header = Buffer.alloc(HEADER_BYTES);
  const handle = await open(file);
  await handle.read(header, 0, HEADER_BYTES, 0).finally(() => handle.close());
  if (header.toString('latin1', 0, SIGNATURE.length) !== SIGNATURE) return 'not-sqlite';
  const field = (at: number): Buffer => header.subarray(at, at + 4);
  if (!field(APPLICATION_ID_AT).equals(APPLICATION_ID) || header[JOURNAL_KIND_AT] === WRITE_AHEAD)
    return 'none';
  return field(USER_VERSION_AT).equals(await checksumOf(file)) ? 'valid' : 'invalid';
}
