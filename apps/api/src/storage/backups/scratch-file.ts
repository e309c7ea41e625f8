import { mkdtemp, statfs } from 'node:fs/promises';
import { join } from 'node:path';
import { Refusal } from '@plunge/event';
import { msg } from '@plunge/i18n';
import { rm } from '../../retrying-fs';

export const SCRATCH = 'plunge-scratch-';
/** The most that is left free for scores. */
const SPARE_BYTES = 64 * 2 ** 20;

/** A path for a backup in a private folder, which is gone once the work is done. */
export async function withScratchFile<Result>(
  parent: string,
  work: (file: string) => Promise<Result>,
): Promise<Result> {
  const folder = await mkdtemp(join(parent, SCRATCH));
  try {
    return await work(join(folder, 'backup.sqlite'));
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** Gives a check that refuses work which would fill the disk, since no score could then be saved. */
export async function roomIn(folder: string): Promise<(bytes: number) => void> {
  const { bavail, bsize } = await statfs(folder);
  return (bytes) => {
    const [needed, free] = [bytes + Math.min(bytes, SPARE_BYTES), bavail * bsize];
    if (needed <= free) return;
    throw new Refusal(
      'too-large',
      msg('server.backup.noRoom', { needed: Math.ceil(needed / 2 ** 20), free: Math.floor(free / 2 ** 20) }),
    );
  };
}
