// Runs the server and Angular's development server, each reloading as its sources change.
import { existsSync, watch } from 'node:fs';
import { ensureBuilt } from './launch/build.js';
import { ensureInstalled } from './launch/install.js';
import { launch } from './launch/launcher.js';
import { bin, run } from './launch/run.js';

const SERVER_SOURCES = ['apps/api/src', 'libs', 'migrations'];
const SETTLE_MS = 200;

await launch(async () => {
  await ensureInstalled();
  // The links that the server prints lead to its own port, which serves this build.
  await ensureBuilt();
  // A data folder of its own, so that a half-written migration never meets real results.
  const env = { PORT: process.env.PORT ?? '3000', PLUNGE_DATA: process.env.PLUNGE_DATA ?? 'tmp/dev-data' };
  const plunge = [process.execPath, '--enable-source-maps', 'tools/plunge.js'];
  const command = process.argv.length > 2 ? process.argv.slice(2) : ['serve'];

  let stop = new AbortController();
  let server = run([...plunge, ...command], { env, signal: stop.signal });
  const restart = () => {
    stop.abort();
    const { signal } = (stop = new AbortController());
    server = server.then(async () => {
      if (signal.aborted) return;
      console.log('Rebuilding the server...');
      const { ok } = await run([process.execPath, 'tools/build-api.js'], { signal });
      if (ok) await run([...plunge, ...command], { env, signal });
    });
  };

  let timer;
  for (const folder of SERVER_SOURCES.filter((path) => existsSync(path))) {
    watch(folder, { recursive: true }, (_event, file) => {
      if (!/(?<!\.test)\.(ts|json)$/.test(file ?? '')) return;
      clearTimeout(timer);
      timer = setTimeout(restart, SETTLE_MS);
    });
  }

  await run([...bin('nx'), 'run', 'web:serve', '--output-style=stream-without-prefixes'], { env });
  stop.abort();
  await server;
  process.exit(1);
});
