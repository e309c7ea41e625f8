import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { rm } from '../../retrying-fs';

/** A path for a backup in a private folder, which is gone once the work is done. */
export async function withScratchFile<Result>(work: (file: string) => Promise<Result>): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), 'plunge-backup-'));
  try {
    return await work(join(folder, 'backup.sqlite'));
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
