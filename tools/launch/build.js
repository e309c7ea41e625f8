import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bin, step } from './run.js';

const SOURCES = [
  'apps',
  'libs',
  'docs',
  'README.md',
  'migrations',
  'tools',
  'tsconfig.base.json',
  'package-lock.json',
];
const NOT_BUILT = /^\.|\.test\.ts$|^test(ing)?$|^generated$/;
const OUTPUTS = ['dist/api/main.js', 'dist/web/index.html', 'dist/site/index.html'];
const STAMP = 'dist/.built';

/** Nx would find the build up to date too, but takes seconds to say so. */
export async function ensureBuilt() {
  const sources = sourcesHash('.');
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === stamp(sources)) return;
  await step(
    'Building Plunge Console',
    [...bin('nx'), 'run-many', '--target=build', '--output-style=static'],
    'The build failed. Its messages are above.',
  );
  writeFileSync(STAMP, stamp(sources));
}

/** The outputs' times are part of it, so that a build by any other means is noticed. */
function stamp(sources) {
  return [sources, ...OUTPUTS.map((path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs)].join('\n');
}

export function sourcesHash(root) {
  const hash = createHash('sha256');
  const add = (path) => {
    const stats = statSync(join(root, path), { throwIfNoEntry: false });
    if (stats?.isFile()) hash.update(`${path}\0${stats.size}\0`).update(readFileSync(join(root, path)));
    if (!stats?.isDirectory()) return;
    for (const name of readdirSync(join(root, path)).sort())
      if (!NOT_BUILT.test(name)) add(`${path}/${name}`);
  };
  SOURCES.forEach(add);
  return hash.digest('hex');
}
