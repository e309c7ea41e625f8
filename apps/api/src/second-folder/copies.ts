// The copies of backups in a second folder. Every call to its disk is asynchronous and waits for the one before, and
// SQLite never opens a file there, so a slow disk delays nothing else. The folder itself is never made here.
import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Backup, BackupReason } from '@plunge/contracts';
import { rename, rm, writeFile } from '../retrying-fs';
import { backupNamed } from '../storage/backups/backup-names';
import { mayHold, type BackupStore, type FileWork } from '../storage/backups/backup-store';
import { piecesOf } from '../storage/backups/file-pieces';
import { UNFINISHED } from '../storage/backups/write-backup';
import type { Purge } from '../storage/privacy/purge-database';
import { codeOf } from '../storage/sql/faults';
import { freeBytesIn } from './drives';

const COPIED: readonly BackupReason[] = ['round', 'daily', 'asked'];
/** Beyond this many, a copy goes when its original has. */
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

/** A large backup may take minutes, in which the drive must not be taken for one that hangs. */
async function* reported(file: string, onProgress: () => void): AsyncGenerator<Buffer> {
  for await (const piece of piecesOf(file)) {
    yield piece;
    onProgress();
  }
}

async function put(file: string, from: string, onProgress: () => void): Promise<void> {
  const part = file + UNFINISHED;
  try {
    await writeFile(part, reported(from, onProgress), { mode: 0o600, flush: true });
    await rename(part, file);
  } finally {
    await rm(part, { force: true });
  }
}

/** Says whether the console had that backup from start to end. A damaged one does not count, as it would replace a good copy. */
async function withOriginal(store: BackupStore, name: string, use: FileWork): Promise<boolean> {
  try {
    return await store.withFile(name, async (original) => {
      const isSound = ['valid', 'none'].includes(await store.thread.run('verifyChecksum', original));
      if (isSound) await use(original);
      return isSound;
    });
  } catch (error) {
    if (/^(not-found|ENOENT)$/.test(codeOf(error))) return false;
    throw error;
  }
}

/** The console's own backups have been through every erasure, so a copy is made the same as its original if there is one. */
export async function eraseFromCopies(
  folder: string,
  store: BackupStore,
  purges: readonly Purge[],
  onProgress: () => void,
): Promise<void> {
  for (const { name } of await copiesIn(folder)) {
    if (!mayHold(name, purges)) continue;
    onProgress();
    const file = join(folder, name);
    const replaceWith = async (clean: string): Promise<void> => {
      if ((await freeBytesIn(folder)) < (await stat(clean)).size) await rm(file);
      await put(file, clean, onProgress);
    };
    const hasOriginal = await withOriginal(store, name, async (original) => {
      const digest = await store.thread.run('digestOf', original);
      if (digest !== (await store.thread.run('digestOf', file))) await replaceWith(original);
    });
    if (hasOriginal) continue;
    await store.withScratchFile(async (scratch) => {
      await writeFile(scratch, reported(file, onProgress));
      const outcome = await store.purge(scratch, purges);
      if (outcome !== 'unchanged') await (outcome === 'rewritten' ? replaceWith(scratch) : rm(file));
    });
  }
}

/** No save of one event can stand in for the newest whole backup, so that one never makes way. */
function lastWhole(copies: readonly Backup[]): Backup | undefined {
  return copies.find(({ eventId }) => !eventId);
}

/** Copies what the folder lacks, newest first, and says whether there was room for the newest and for the newest whole one. */
export async function addCopies(
  folder: string,
  store: BackupStore,
  onProgress: () => void,
): Promise<boolean> {
  const originals = (await store.list()).filter(({ reason }) => COPIED.includes(reason));
  let copies = await copiesIn(folder);
  const discard = async (copy: Backup): Promise<void> => {
    await rm(join(folder, copy.name));
    copies = copies.filter((each) => each !== copy);
  };

  let hadRoom = true;
  for (const backup of originals) {
    if (copies.some(({ name, bytes }) => name === backup.name && bytes === backup.bytes)) continue;
    // Older copies make way, but never the last one, and not in vain.
    const isNeeded = backup === originals[0] || backup === lastWhole(originals);
    const spare = copies.slice(1).filter((copy) => copy.at < backup.at && copy !== lastWhole(copies));
    const fits = async (freed = 0): Promise<boolean> => (await freeBytesIn(folder)) + freed >= backup.bytes;
    if (!(await fits(spare.reduce((sum, { bytes }) => sum + bytes, 0)))) {
      hadRoom &&= !isNeeded;
      continue;
    }
    await withOriginal(store, backup.name, async (original) => {
      for (const copy of spare.toReversed()) if (!(await fits())) await discard(copy);
      await put(join(folder, backup.name), original, onProgress);
    });
    copies = await copiesIn(folder);
  }
  // A copy whose original is gone may be all that is left, so it stays until there are enough newer ones.
  const orphans = copies.filter((copy) => !originals.some(({ name }) => name === copy.name));
  for (const copy of orphans.toReversed())
    if (copies.length > KEPT && copy !== lastWhole(copies)) await discard(copy);
  return hadRoom;
}
