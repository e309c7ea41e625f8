import { randomUUID } from 'node:crypto';
import { rename, rm, writeFile } from 'node:fs/promises';
import { seal } from './seal';

export const UNFINISHED = '.part';

/** Seals the SQLite database that `fill` makes of an empty file. `to` appears whole or not at all. */
export async function writeBackup(to: string, fill: (part: string) => Promise<void>): Promise<void> {
  const part = `${to}.${randomUUID()}${UNFINISHED}`;
  try {
    await writeFile(part, '', { mode: 0o600 });
    await fill(part);
    await seal(part);
    await rename(part, to);
  } finally {
    await rm(part, { force: true });
  }
}
