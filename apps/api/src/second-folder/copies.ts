// The copies of backups in a second folder. Every call to its disk is asynchronous and waits for the one before, and
// SQLite never opens a file there, so a slow disk delays nothing else. The folder itself is never made here.
import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Backup } from '@plunge/contracts';
import { readFile, rename, rm, writeFile } from '../retrying-fs';
import { backupNamed, type BackupStore } from '../storage/backups/backup-store';
import { purgeFile } from '../storage/backups/purge-file';
import { withScratchFile } from '../storage/backups/scratch-file';
import { UNFINISHED } from '../storage/backups/write-backup';
import type { Purge } from '../storage/privacy/purge-database';
import { codeOf } from '../storage/sql/faults';
import { freeBytesIn } from './drives';

/** As many as the console itself keeps of the kinds that are copied. */
const KEPT = 40;

/** Newest first. A file that the console did not name is left alone, and one that it did not finish is deleted. */
export async function copiesIn(folder: string): Promise<Backup[]> {
  const copies: Backup[] = [];
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    const { name } = entry;
    const isUnfinished = name.endsWith(UNFINISHED);
    const backup = backupNamed(isUnfinished ? name.slice(0, -UNFINISHED.length) : name);
    if (!backup || !entry.isFile()) continue;
    if (isUnfinished) await rm(join(folder, name));
    else copies.push({ ...backup, bytes: (await stat(join(folder, name))).size });
  }
  return copies.sort((one, other) => other.at - one.at);
}

async function put(file: string, bytes: Buffer): Promise<void> {
  const part = file + UNFINISHED;
  try {
    await writeFile(part, bytes, { mode: 0o600, flush: true });
    await rename(part, file);
  } finally {
    await rm(part, { force: true });
  }
}

/** Nothing, if the console no longer has that backup. */
async function originalOf(store: BackupStore, name: string): Promise<Buffer | undefined> {
  try {
    return await store.withFile(name, (file) => readFile(file));
  } catch (error) {
    if (/^(not-found|ENOENT)$/.test(codeOf(error))) return undefined;
    throw error;
  }
}

/** Nothing, if the copy is damaged and holds what was erased. */
function purged(file: string, purges: readonly Purge[]): Promise<Buffer | undefined> {
  return withScratchFile(async (scratch) => {
    await writeFile(scratch, await readFile(file));
    return (await purgeFile(scratch, purges)) === 'beyond-repair' ? undefined : readFile(scratch);
  });
}

/** The console's own backups have been through every erasure, so a copy is made the same as its original if there is one. */
export async function eraseFromCopies(
  folder: string,
  store: BackupStore,
  purges: readonly Purge[],
): Promise<void> {
  for (const { name } of await copiesIn(folder)) {
    const file = join(folder, name);
    const clean = (await originalOf(store, name)) ?? (await purged(file, purges));
    if (!clean) await rm(file);
    else if (!clean.equals(await readFile(file))) {
      if ((await freeBytesIn(folder)) < clean.length) await rm(file);
      await put(file, clean);
    }
  }
}

/** Copies what the folder lacks, newest first, and says whether there was room for the newest. */
export async function addCopies(folder: string, store: BackupStore): Promise<boolean> {
  const originals = (await store.list()).filter(({ reason }) => reason === 'round' || reason === 'asked');
  let copies = await copiesIn(folder);
  const discard = async (copy: Backup): Promise<void> => {
    await rm(join(folder, copy.name));
    copies = copies.filter((each) => each !== copy);
  };

  for (const backup of originals) {
    if (copies.some(({ name, bytes }) => name === backup.name && bytes === backup.bytes)) continue;
    // Older copies make way, but never the last one, and not in vain.
    const spare = copies.slice(1).filter(({ at }) => at < backup.at);
    const fits = async (freed = 0): Promise<boolean> => (await freeBytesIn(folder)) + freed >= backup.bytes;
    if (!(await fits(spare.reduce((sum, { bytes }) => sum + bytes, 0)))) return backup !== originals[0];
    for (const copy of spare.toReversed()) if (!(await fits())) await discard(copy);

    const bytes = await originalOf(store, backup.name);
    if (bytes) await put(join(folder, backup.name), bytes);
    copies = await copiesIn(folder);
  }
  // A copy whose original is gone may be all that is left, so it stays until there are enough newer ones.
  const orphans = copies.filter((copy) => !originals.some(({ name }) => name === copy.name));
  for (const copy of orphans.toReversed()) if (copies.length > KEPT) await discard(copy);
  return true;
}
