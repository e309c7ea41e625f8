import { existsSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { verifyChecksum } from '../storage/backups/checksum';
import { backupStoreOf } from '../storage/open-data';
import { checkDatabaseExists, dataPlace, explaining, type DataOptions } from './data-place';
import { CommandRefusal, type Terminal } from './terminal';

export async function backupCommand(path: string, options: DataOptions, terminal: Terminal): Promise<void> {
  checkDatabaseExists(options);
  const file = resolve(path);
  if (!existsSync(dirname(file))) throw new CommandRefusal(`There is no folder ${dirname(file)}.`);
  await explaining('No backup was made.', async () => {
    // A nightly job may replace its own last backup, but a slip must not replace the database or anything else.
    if (existsSync(file) && !(statSync(file).isFile() && (await verifyChecksum(file)) === 'valid'))
      throw new CommandRefusal(`${file} exists, and is not a backup. Give the name of a new file.`);
    await (await backupStoreOf(dataPlace(options))).copyTo(file);
  });
  terminal.out(
    `Backed up to ${file}\nIt holds children's names and every organizer's sign-in, so keep it private.\n`,
  );
}
