// A PostgreSQL for tests: on loopback, in a temporary folder, and gone when this process ends.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { freePort } from './free-port.js';
import { Stop } from './run.js';

const DEBIAN = '/usr/lib/postgresql';

export function programsFolder() {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((one, other) => other - one) : [];
  const folder = [
    ...versions.map((version) => join(DEBIAN, version, 'bin')),
    ...(process.env.PATH ?? '').split(delimiter),
  ].find((each) => ['initdb', 'postgres'].every((name) => existsSync(join(each, name))));
  if (folder) return folder;
  throw new Stop(
    'PostgreSQL\'s server was not found. Install it ("apt-get install postgresql"), or put its initdb on PATH.',
  );
}

/** PostgreSQL will not run as root. */
function user() {
  if (process.getuid?.() !== 0) return {};
  const [uid, gid] = ['-u', '-g'].map((flag) =>
    Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' })),
  );
  return { uid, gid };
}

/** Gives the URL of an empty database, and ways to stop the server and start it again on the same data and port. */
export async function startPostgres() {
  const programs = programsFolder();
  const folder = mkdtempSync(join(tmpdir(), 'plunge-postgres-'));
  const options = { ...user(), cwd: folder, env: { ...process.env, LC_ALL: 'C' } };
  const [port, password] = [await freePort(), randomUUID()];
  let server;
  const isRunning = () => server?.exitCode === null && server.signalCode === null;
  process.on('exit', () => {
    if (isRunning()) server.kill('SIGQUIT');
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  });

  writeFileSync(join(folder, 'password'), password);
  if (options.uid) chownSync(folder, options.uid, options.gid);
  const made = spawnSync(
    join(programs, 'initdb'),
    [
      '-D',
      'data',
      '-U',
      'plunge',
      '--pwfile=password',
      '--auth=scram-sha-256',
      '--encoding=UTF8',
      '--no-sync',
    ],
    { ...options, encoding: 'utf8' },
  );
  if (made.status !== 0) throw new Stop(`PostgreSQL's initdb failed.\n${made.error?.message ?? made.stderr}`);

  const start = () =>
    new Promise((ready, fail) => {
      const settings = ['-D', 'data', '-h', '127.0.0.1', '-p', `${port}`, '-k', '', '-N', '300'];
      let output = '';
      server = spawn(join(programs, 'postgres'), settings, {
        ...options,
        stdio: ['ignore', 'ignore', 'pipe'],
      });
      server.once('exit', () => fail(new Stop(`PostgreSQL did not start.\n${output}`)));
      server.stderr.on('data', (text) => {
        output = (output + text).slice(-4000);
        if (output.includes('ready to accept connections')) ready();
      });
    });
  /** SIGINT is PostgreSQL's quick, clean stop. After SIGQUIT it has to recover, as from a crash. */
  const stop = async (signal = 'SIGINT') => {
    if (isRunning() && server.kill(signal)) await once(server, 'exit');
  };
  // Under Jest the handler above is never called.
  const dispose = async () => {
    await stop();
    rmSync(folder, { recursive: true, force: true });
  };
  await start();
  return { dispose, url: `postgres://plunge:${password}@127.0.0.1:${port}/postgres`, start, stop };
}
