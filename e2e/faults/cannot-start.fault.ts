import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { DATABASE_FILE, sqliteDriver } from '../../apps/api/src/storage/sql/sqlite-driver';
import { freePort } from '../../tools/launch/free-port.js';
import { RunningConsole } from '../testing/running-console';
import { withMount } from './own-mount';

const [running, stopped] = [new RunningConsole(), new RunningConsole()];

beforeAll(async () => {
  await Promise.all([running.start(), stopped.start()]);
  await stopped.stop('SIGKILL');
});
afterAll(() => Promise.all([running.dispose(), stopped.dispose()]));

/** What it says, which must be one sentence on one line, with nothing else printed. */
function refusalOf(options: string[], prefix: string[] = []) {
  const [program, ...rest] = [
    ...prefix,
    process.execPath,
    'tools/plunge.js',
    'serve',
    '--host',
    '127.0.0.1',
    '--port',
    '0',
    ...options,
  ];
  const { status, stdout, stderr } = spawnSync(program, rest, { encoding: 'utf8', timeout: 30_000 });
  expect([status, stdout, stderr]).toEqual([1, '', expect.stringMatching(/^(?:(?!\. ).)+\.\n$/)]);
  return stderr;
}

it('a second process on one folder, which leaves the first one and its set-up link working', async () => {
  expect(refusalOf(['--data', running.dataFolder])).toContain('is already running on');
  expect((await (await running.event(['Ants'])).desk()).teams).toHaveLength(1);
});

it('a port in use', () => {
  expect(refusalOf(['--data', stopped.dataFolder, '--port', `${running.port}`])).toContain(
    `Port ${running.port} is in use`,
  );
});

it.each(['', 'new'])('a read-only folder (below it: "%s")', (below) => {
  const readOnly = withMount('-o bind,ro "$0"', stopped.dataFolder);
  expect(refusalOf(['--data', join(stopped.dataFolder, below)], readOnly)).toContain('is read-only');
});

it('a PostgreSQL that is not there, whose password stays unsaid', async () => {
  const refusal = refusalOf([
    '--database',
    `postgres://plunge:hush-hush@127.0.0.1:${await freePort()}/plunge`,
  ]);
  expect(refusal).toContain('ECONNREFUSED');
  expect(refusal).not.toContain('hush-hush');
  expect(refusalOf(['--database', 'mysql://plunge:hush-hush@127.0.0.1/plunge'])).toMatch(
    /^The database must be given as/,
  );
});

it('a database from a newer release', () => {
  const database = new (sqliteDriver())(join(stopped.dataFolder, DATABASE_FILE), {
    fileMustExist: true,
    timeout: 0,
  });
  database.exec("INSERT INTO migrations (timestamp, name) VALUES (4102444800000, 'Later4102444800000')");
  database.close();
  expect(refusalOf(['--data', stopped.dataFolder])).toContain('from a newer version');
});
