import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import { join, resolve } from 'node:path';

const ENTRY = 'apps/api/src/pairing/pairing.worker.ts';
let bundle: Promise<string> | undefined;

/** A thread cannot run TypeScript, so the worker is bundled. The bundle is named by its sources, and kept between runs. */
export function pairingWorker(): Promise<string> {
  return (bundle ??= bundled());
}

async function bundled() {
  const library = readdirSync('libs/tournament/src', { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name));
  const hash = createHash('sha1');
  for (const source of [ENTRY, ...library]) hash.update(readFileSync(source));
  const file = resolve('tmp/pairing-workers', `${hash.digest('hex')}.cjs`);
  if (existsSync(file)) return file;

  // Another test file may be building it at the same moment, and must never start half of it.
  const outfile = `${file}.${process.pid}`;
  const { build } = await import('esbuild');
  await build({ entryPoints: [ENTRY], outfile, bundle: true, platform: 'node' });
  renameSync(outfile, file);
  return file;
}
