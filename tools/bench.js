// `npm run bench` runs every bench/*.bench.ts, and `npm run bench NAME` those named, each in a process of its own.
import { readdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { cpus, totalmem } from 'node:os';
import { pathToFileURL } from 'node:url';
import { ensureBuilt } from './launch/build.js';
import { ensureInstalled } from './launch/install.js';
import { launch } from './launch/launcher.js';
import { run, Stop } from './launch/run.js';

const SUFFIX = '.bench.ts';
const LIMIT_MINUTES = 10;

await launch(async () => {
  const all = readdirSync('bench').flatMap((file) =>
    file.endsWith(SUFFIX) ? file.slice(0, -SUFFIX.length) : [],
  );
  const chosen = process.argv.length > 2 ? process.argv.slice(2) : all;
  const unknown = chosen.find((name) => !all.includes(name));
  if (unknown) throw new Stop(`There is no benchmark "${unknown}". The benchmarks are: ${all.join(', ')}.`);
  await ensureInstalled();
  await ensureBuilt();

  const memory = `${Math.round(totalmem() / 2 ** 30)} GB`;
  console.log(
    `Node ${process.versions.node}, ${process.platform}, ${cpus().length} x ${cpus()[0]?.model}, ${memory}`,
  );
  const failed = [];
  for (const [index, name] of chosen.entries()) {
    console.log(`\n[${index + 1}/${chosen.length}] ${name} (at most ${LIMIT_MINUTES} minutes)`);
    const command = [process.execPath, '--enable-source-maps', '--expose-gc', await bundled(name)];
    if (!(await run(command, { timeout: LIMIT_MINUTES * 60_000 })).ok) failed.push(name);
  }
  if (failed.length > 0) throw new Stop(`Missed a target, failed or ran out of time: ${failed.join(', ')}.`);
  console.log('\nEvery target was met.');
});

async function bundled(name) {
  const [{ build }, { nodeBundle }] = await Promise.all([import('esbuild'), import('./node-bundle.js')]);
  // A file that finds others from its own place must still find them from inside the bundle.
  const keepPlace = (code, path) =>
    code
      .replaceAll('import.meta.url', JSON.stringify(pathToFileURL(path).href))
      .replaceAll('import.meta.dirname', JSON.stringify(dirname(path)));
  const outfile = `tmp/bench/${name}.js`;
  await build({ ...nodeBundle(keepPlace), entryPoints: [`bench/${name}${SUFFIX}`], outfile });
  return outfile;
}
