// Not translated: these are the marks in a file's header.
// SQLite checks a file's structure but not its values, so a backup carries a checksum, in header fields that SQLite leaves to programs.
import { createHash } from 'node:crypto';
import { createReadStream, open } from '../../retrying-fs';

const HEADER_BYTES = 100;
const SIGNATURE = 'SQLite format 3\0';
const [JOURNAL_KIND_AT, USER_VERSION_AT, APPLICATION_ID_AT] = [18, 60, 68];
const WRITE_AHEAD = 2;
const APPLICATION_IDS = { console: 'Plng', event: 'PlnE' };

/** Whether a backup holds the whole console, or one event alone. */
export type Scope = keyof typeof APPLICATION_IDS;

export async function digestOf(file: string, start = 0): Promise<string> {
  const hash = createHash('sha256');
  for await (const piece of createReadStream(file, { start })) hash.update(piece as Buffer);
  return hash.digest('hex');
}

async function checksumOf(file: string): Promise<Buffer> {
  return Buffer.from(await digestOf(file, HEADER_BYTES), 'hex').subarray(0, 4);
}

async function headerOf(file: string): Promise<Buffer> {
  const header = Buffer.alloc(HEADER_BYTES);
  const handle = await open(file);
  await handle.read(header, 0, HEADER_BYTES, 0).finally(() => handle.close());
  return header;
}

function hasSignature(header: Buffer): boolean {
  return header.toString('latin1', 0, SIGNATURE.length) === SIGNATURE;
}

/** A backup that has since been run as a database still has its marks, but they no longer mean anything. */
function markIn(header: Buffer): Scope | undefined {
  if (header[JOURNAL_KIND_AT] === WRITE_AHEAD) return undefined;
  const id = header.toString('latin1', APPLICATION_ID_AT, APPLICATION_ID_AT + 4);
  return (['console', 'event'] as const).find((scope) => APPLICATION_IDS[scope] === id);
}

export async function isSqlite(file: string): Promise<boolean> {
  return hasSignature(await headerOf(file));
}

export async function scopeOf(file: string): Promise<Scope> {
  return markIn(await headerOf(file)) ?? 'console';
}

export async function addChecksum(file: string, scope: Scope): Promise<void> {
  const checksum = await checksumOf(file);
  const handle = await open(file, 'r+');
  try {
    await handle.write(checksum, 0, 4, USER_VERSION_AT);
    await handle.write(Buffer.from(APPLICATION_IDS[scope]), 0, 4, APPLICATION_ID_AT);
    await handle.sync();
  } finally {
    await handle.close();
  }
}

/** A plain copy of a stopped console's database has no checksum, and is as good as a backup. */
export async function verifyChecksum(file: string): Promise<'not-sqlite' | 'none' | 'valid' | 'invalid'> {
  const header = await headerOf(file);
  if (!hasSignature(header)) return 'not-sqlite';
  if (!markIn(header)) return 'none';
  return header.subarray(USER_VERSION_AT, USER_VERSION_AT + 4).equals(await checksumOf(file))
    ? 'valid'
    : 'invalid';
}
