// What a release stored, in a folder named for its version. The files are written once and never edited.
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';

const RELEASES_FOLDER = 'apps/api/test/releases';

export class KeptRelease {
  constructor(readonly version: string) {}

  static all() {
    const folders = readdirSync(RELEASES_FOLDER, { withFileTypes: true }).filter((one) => one.isDirectory());
    return folders.map(({ name }) => new KeptRelease(name));
  }

  bytes(name: string) {
    return readFileSync(join(RELEASES_FOLDER, this.version, name));
  }

  unpacked(name: string) {
    return gunzipSync(this.bytes(name));
  }

  json(name: string) {
    return JSON.parse(String(name.endsWith('.json') ? this.bytes(name) : this.unpacked(name)));
  }

  /** Makes the folder a data folder as that release left it, and gives the database's path. */
  placeDatabase(folder: string) {
    const file = join(folder, 'plunge.sqlite');
    mkdirSync(folder, { recursive: true });
    writeFileSync(file, this.unpacked('database.sqlite.gz'));
    return file;
  }
}

/** The SHA-256 of each migration in the checkout that this runs from. */
export function migrationHashes() {
  const names = readdirSync('migrations').filter((name) => /^\d+-[\w-]+\.ts$/.test(name));
  const hashOf = (name: string) => createHash('sha256').update(readFileSync(join('migrations', name)));
  return Object.fromEntries(names.map((name) => [name, hashOf(name).digest('hex')]));
}
