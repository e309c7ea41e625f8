// Uses an unpacked download as a teacher would, with no Node on the PATH. Its arguments are the download's folder, an
// empty folder to be the user's home, and optionally the URL of an empty PostgreSQL database.
import { deepEqual, equal, match, ok } from 'node:assert/strict';
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Client } from '../../apps/api/test/support/client';
import { setUp, tapped, TestEvent } from '../../apps/api/test/support/test-event';

const [folder, home, postgres] = process.argv.slice(2);
const ON_WINDOWS = process.platform === 'win32';
const ENDING = { win32: '.cmd', darwin: '.command' }[process.platform] ?? '.sh';
const LOOPBACK = ['--host', '127.0.0.1', '--port', '0'];
const TEAMS = ['Érables', 'Foxes', 'Hawks', 'Owls'];

const { SystemRoot, ComSpec, TEMP } = process.env;
const HOMES = ['HOME', 'USERPROFILE', 'LOCALAPPDATA', 'PATH'].map((name) => [name, home]);
const env = { SystemRoot, ComSpec, TEMP, ...Object.fromEntries(HOMES), BROWSER: 'none' };

const running = new Set<ChildProcess>();
process.on('exit', () => {
  for (const { pid } of running) {
    if (ON_WINDOWS) spawn('taskkill', ['/t', '/f', '/pid', `${pid}`], { detached: true });
    else process.kill(-pid, 'SIGKILL');
  }
});
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(1));

function start(script: string, args: string[]) {
  const words = [join(folder, script), ...args];
  const [program, ...rest] = ON_WINDOWS ? [words.map((word) => `"${word}"`).join(' ')] : words;
  const child = spawn(program, rest, {
    cwd: home,
    env,
    shell: ON_WINDOWS,
    detached: !ON_WINDOWS,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  running.add(child.on('exit', () => running.delete(child)));
  let output = '';
  const listening = new Promise<URL>((found) =>
    child.stdout.setEncoding('utf8').on('data', (text) => {
      output += text;
      if (output.includes('Ctrl+C')) found(new URL(/http:\S+\/desk\S*/.exec(output)[0]));
    }),
  );
  const ended = once(child, 'close').then(([code]) => {
    equal(code, 0, `${script} ended with ${code}:\n${output}`);
    return output;
  });
  const link = () => Promise.race([listening, ended.then((text) => Promise.reject(new Error(text)))]);
  return { child, link, ended };
}

const doubleClick = (name: string) => start(name + ENDING, LOOPBACK);
const plunge = (...args: string[]) => start(ON_WINDOWS ? 'plunge.cmd' : 'plunge', args);

async function showSetupPage(link: URL) {
  equal(link.pathname, '/desk/setup');
  const [, script] = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(link)).text());
  match((await fetch(new URL(script, link.origin))).headers.get('content-type'), /javascript/);
}

/** One table sends its sheet, and the desk enters the other's result. */
async function playRound(event: TestEvent) {
  await event.publish();
  const phone = await event.phone();
  equal((await phone.send(tapped(await phone.newSheet(), 'a', 'a', 'a', 'submit'))).status, 200);
  await event.finishRound();
  const { matches } = await event.floor();
  deepEqual(
    matches.map(({ result }) => Boolean(result)),
    [true, true],
  );
}

async function backUpAndRestore(organizer: Client) {
  const { name } = await organizer.ok('POST', 'backups');
  await TestEvent.create(organizer, TEAMS, 'Made after the backup');
  await organizer.ok('POST', `backups/${name}/restore`);
  const listed = (await organizer.send('GET', 'events')).text;
  ok(listed.includes('Spring Plunge') && !listed.includes('Made after the backup'), listed);
}

async function runEvent(link: URL) {
  const organizer = await setUp(link.origin, link.hash.slice(1));
  const event = await TestEvent.create(organizer, TEAMS);
  await playRound(event);
  await backUpAndRestore(organizer);
  return event;
}

const started = performance.now();
const first = doubleClick('Start Plunge Console');
const link = await first.link();
await showSetupPage(link);
console.log(`  it served the set-up page after ${((performance.now() - started) / 1000).toFixed(1)} s`);

const { organizer, id } = await runEvent(link);
const workbook = await organizer.download(`events/${id}/exports/teams?format=xlsx`);
match((await organizer.send('POST', 'rosters', workbook)).text, /Érables/);
deepEqual(await organizer.ok('GET', 'openapi.json'), JSON.parse(readFileSync('docs/openapi.json', 'utf8')));
console.log('  it ran a round, restored a backup, wrote and read a workbook, and described its API');

ok((await doubleClick('Start Plunge Console').ended).includes(`${link.origin}/desk`));
ok((await doubleClick('Forgot password').ended).includes(`${link.origin}/desk/password#`));
await organizer.ok('POST', 'starter/stop');
ok((await first.ended).includes(home), 'Its data is not in the home folder.');
console.log('  more double clicks found it running, and the desk stopped it');

writeFileSync(join(home, 'teams.xlsx'), workbook);
match(await plunge('pair', 'teams.xlsx').ended, /Érables/);
await plunge('backup', 'kept.sqlite').ended;
match(await plunge('restore', 'kept.sqlite').ended, /Spring Plunge \(teams: 4, results: 2\)/);
console.log('  its plunge command paired teams, and backed up and restored the same data');

if (postgres) {
  const server = plunge('serve', '--database', postgres, ...LOOPBACK);
  await runEvent(await server.link());
  server.child.kill('SIGTERM');
  await server.ended;
  console.log('  it ran a round and restored a backup on PostgreSQL too');
}
