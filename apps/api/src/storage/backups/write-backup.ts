import { randomUUID } from 'node:crypto';
import { rename, rm, whileWritable, writeFile } from '../../retrying-fs';
import { addChecksum, type Scope } from './checksum';

export const UNFINISHED = '.part';

/** Has `fill` write an SQLite database into an empty file, and adds its checksum. `to` is created atomically. */
export async function writeBackup(
  to: string,
  scope: Scope,
  fill: (part: string) => Promise<void>,
): Promise<void> {
  const part = `${to}.${randomUUID()}${UNFINISHED}`;
  try {
    await writeFile(part, '', { mode: 0o600 });
    await whileWritable(part, () => fill(part));
    await addChecksum(part, scope);
    await rename(part, to);
  } finally {
    await rm(part, { force: true });
  }
}
