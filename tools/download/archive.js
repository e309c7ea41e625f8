import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { zipSync } from 'fflate';
import { create } from 'tar';

/** With this mark, macOS gives each unpacked file the mode that the zip file notes, so that scripts can run. */
const MADE_ON_UNIX = 3;

export function filesIn(folder) {
  return readdirSync(folder, { recursive: true })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => path.replaceAll('\\', '/'))
    .sort();
}

/** Packs a folder, under its own name, as the `.zip` or `.tar.gz` that `file` names. */
export async function archive(folder, file) {
  const name = basename(folder);
  if (!file.endsWith('.zip'))
    return create({ file, cwd: dirname(folder), gzip: true, portable: true }, [name]);
  const entries = filesIn(folder).map((path) => {
    const attributes = { os: MADE_ON_UNIX, attrs: statSync(join(folder, path)).mode << 16 };
    return [`${name}/${path}`, [readFileSync(join(folder, path)), attributes]];
  });
  writeFileSync(file, zipSync(Object.fromEntries(entries)));
}
