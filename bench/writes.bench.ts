// Durable sheet writes from 64 phones, each sending its next tap as soon as the last is answered.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { driverPath } from '../apps/api/src/storage/sql/sqlite-driver';
import { median, progress, report } from './harness';
import { run, withEvent } from './load/busy-phones';
import { measuredBaseline } from './load/measured';

const RUNS = 9;

const { nodeBundle } = await import(pathToFileURL('tools/node-bundle.js').href);
const outdir = 'tmp/bench/one-commit-each';
await build({
  ...nodeBundle(),
  entryPoints: {
    main: 'bench/load/one-commit-each.ts',
    'pairing-worker': 'apps/api/src/pairing/pairing.worker.ts',
    'backup-worker': 'apps/api/src/storage/backups/backup.worker.ts',
  },
  outdir,
});
const [ours, unshared] = [await withEvent(RUNS), await withEvent(RUNS, `${outdir}/main.js`)];
const bare = (commits: string) =>
  measuredBaseline(
    'bench/load/bare-writes.cjs',
    driverPath(),
    join(ours.server.dataFolder, `${commits}.sqlite`),
    commits,
  );
const [bareShared, bareUnshared] = [await bare('shared'), await bare('each')];
try {
  const runs = [];
  for (let round = 0; round <= RUNS; round++) {
    progress(round === 0 ? 'Warming up' : `Run ${round} of ${RUNS}`);
    const [scripts, others] = [await ours.next(), await unshared.next()];
    runs.push({
      bytes: median(scripts.flatMap((script) => script.lengths.map((length) => script.body(length).length))),
      ours: await run(ours.server, scripts),
      bareShared: await run(bareShared, scripts),
      unshared: await run(unshared.server, others),
      bareUnshared: await run(bareUnshared, scripts),
    });
  }

  const NAMES = {
    unshared: 'the same server, one commit a request',
    bareShared: 'bare node:http, shared commits',
    bareUnshared: 'bare node:http, one commit a request',
  };
  const of = (name: string, field: string) => median(runs.slice(1).map((each) => each[name][field]));
  const beside = (name: keyof typeof NAMES, field: string) => ({
    figure: of('ours', field),
    baseline: { name: NAMES[name], figure: of(name, field) },
  });
  const rate = { what: 'Durable sheet writes', unit: 'a second' };
  report({ what: 'A sheet as sent, median', figure: runs[1].bytes, unit: 'bytes' });
  report({ ...rate, ...beside('unshared', 'rate'), target: { ratioAtLeast: 3 } });
  report({ ...rate, ...beside('bareShared', 'rate'), target: { ratioAtLeast: 0.25 } });
  report({ ...rate, ...beside('bareUnshared', 'rate') });
  report({ what: 'Their p99', unit: 'ms', ...beside('bareShared', 'p99'), target: { atMost: 50 } });
  report({ what: "The server's CPU for each", unit: 'µs', ...beside('bareShared', 'cpu') });
} finally {
  for (const { process } of [bareShared, bareUnshared]) process.kill();
  for (const { server } of [ours, unshared]) await server.dispose();
}
