// Which folder a command uses when none is named.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import envPaths from 'env-paths';
import { DATABASE_FILE } from '../storage/sql/sqlite-driver';
import { CommandRefusal } from './terminal';

/** It is the user's own, stays on this computer, and is the same for every version. */
export function starterFolder(): string {
  return envPaths('plunge-console', { suffix: '' }).data;
}

/** The download's commands mean the console that its double click starts, unless `plunge serve` has been used here. */
export function downloadFolder(served: string): string {
  const holdsConsole = (folder: string): boolean => existsSync(resolve(folder, DATABASE_FILE));
  if (!holdsConsole(served)) return starterFolder();
  if (!holdsConsole(starterFolder())) return served;
  throw new CommandRefusal(
    `There are two consoles, so name one with --data:\n  ${starterFolder()} (the double click's)\n  ${resolve(served)}`,
  );
}
