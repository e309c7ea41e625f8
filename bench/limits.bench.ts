// Input past each limit, and costly input just inside, against the built program on a heap of 256 MB.
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { RunningConsole } from '../e2e/testing/running-console';
import { progress, report } from './harness';
import { COSTLY_FILES, lines } from './limits/costly-files';
import { COSTLY_BODIES, costlyEventFiles } from './limits/costly-json';

const SMALL_HEAP = { NODE_OPTIONS: '--max-old-space-size=256' };
const MAX_MS = 5000;
const RESULTS = 'Round,Team A,Team B,Points A,Points B\n';

/** What was said in refusing, or null if the input was taken. A crash throws. */
type Attempt = () => Promise<string | null>;
type Case = [name: string, prepare: () => Attempt, refusal?: RegExp];

const server = new RunningConsole();
await server.start(SMALL_HEAP);
const organizer = await server.organizer();

function sent(method: string, path: string, body: unknown, client = organizer): Attempt {
  return async () => {
    const answer = await client.send(method, path, body);
    if (answer.status >= 500) throw new Error(`The answer was ${answer.status}.`);
    await organizer.ok('GET', 'events');
    return answer.status < 300 ? null : answer.body.message;
  };
}

function run(command: string, ...files: (Buffer | string)[]): Attempt {
  const paths = files.map((_, index) => join(server.dataFolder, `input-${index}`));
  paths.forEach((path, index) => writeFileSync(path, files[index]));
  return async () => {
    const { status, stderr } = spawnSync(process.execPath, ['tools/plunge.js', command, ...paths], {
      env: { ...process.env, ...SMALL_HEAP },
      stdio: ['ignore', 'ignore', 'pipe'],
      timeout: 4 * MAX_MS,
    });
    if (status !== 0 && !String(stderr).includes('cannot be used'))
      throw new Error(`It ended with ${status}.`);
    return status === 0 ? null : String(stderr);
  };
}

/** Infinity for a crash, or for a refusal that is missing or does not name its limit. */
async function timed([name, prepare, refusal]: Case): Promise<number> {
  const attempt = prepare();
  const started = performance.now();
  try {
    const said = await attempt();
    const took = performance.now() - started;
    if (refusal && !refusal.test(said ?? '')) throw new Error(said ?? 'It was taken.');
    progress(`${name}: ${said === null ? 'taken' : 'refused'} in ${Math.round(took)} ms`);
    return took;
  } catch (error) {
    progress(`${name}: FAILED. ${(error as Error).message}`);
    await server.stop();
    await server.start(SMALL_HEAP);
    return Infinity;
  }
}

async function slowest(what: string, clean: () => Attempt, cases: Case[]) {
  const baseline = { name: 'a small clean one', figure: await timed(['A small clean one', clean, /^$/]) };
  const times = [];
  for (const each of cases) times.push(await timed(each));
  const figure = Math.max(...times);
  report({
    what: `Slowest of ${cases.length} ${what}`,
    figure,
    unit: 'ms',
    baseline,
    target: { atMost: MAX_MS },
  });
}

try {
  const few = 'Team\nT0\nT1\n';
  const teams = Array.from({ length: 5000 }, (_, index) => ({ name: `T${index}` }));
  const rounds = (count: number) =>
    RESULTS +
    lines(
      count * 2500,
      (at) =>
        `${Math.floor(at / 2500) + 1},T${at % 2500},T${2500 + ((at + Math.floor(at / 2500)) % 2500)},35,25`,
    );
  const detailed = (count: number, cell: (index: number) => string) =>
    `${RESULTS.trim()},Stage details\n${lines(count, (index) => `,,,,,${cell(index)}`)}`;
  const inPools = () =>
    detailed(5001, (at) =>
      at < 5000 ? `enters;round:1;team:T${at};pool:${at % 500}` : 'stage;round:1;format:pools',
    ) +
    `\n${lines(250_000, (at) => `${Math.floor(at / 2500) + 1},T${at % 2500},T${2500 + (at % 2500)},35,25`)}`;
  const preview = (file: Buffer | string) =>
    sent(
      'POST',
      'imports/preview',
      JSON.stringify({ teams, results: { bytes: Buffer.from(file).toString('base64') } }),
    );

  await slowest(
    'teams files at the desk',
    () => sent('POST', 'rosters', Buffer.from(few)),
    COSTLY_FILES.map(({ name, bytes, refusal }) => [
      name,
      () => sent('POST', 'rosters?typed=true', bytes()),
      refusal,
    ]),
  );
  await slowest(
    'teams files at the command line',
    () => run('teams', few),
    // The reader is the desk's, so most of the workbooks would only be timed twice.
    COSTLY_FILES.filter(({ name }) => !/^99 MB of (?!tiny|numbers)/.test(name)).map(
      ({ name, bytes, refusal }) => [name, () => run('teams', bytes()), refusal],
    ),
  );

  const results: [string, () => Buffer | string, RegExp?][] = [
    ['a 101st round', () => rounds(101), /100 rounds/],
    ['100 rounds of 5,000 teams', () => rounds(100), /^$/],
    ['100 rounds of 500 pools', inPools, /^$/],
    ['10 MB of adjustments', () => detailed(500, () => 'adjustment;team:T1;points:5|'.repeat(700)), /^$/],
    ...COSTLY_FILES.filter(({ name }) => /^11 MB|3 GB$|commas/.test(name)).map(
      ({ name, bytes, refusal }): [string, () => Buffer, RegExp?] => [name, bytes, refusal],
    ),
  ];
  const everyTeam = `Team\n${lines(5000, (index) => `T${index}`)}`;
  await slowest(
    'results files at the desk',
    () => preview(rounds(0)),
    results.map(([name, bytes, refusal]) => [name, () => preview(bytes()), refusal]),
  );
  await slowest(
    'results files at the command line',
    () => run('standings', few, RESULTS),
    results.map(([name, bytes, refusal]) => [name, () => run('standings', everyTeam, bytes()), refusal]),
  );

  const imported = (count: number) => (): Attempt => {
    const withdrawn = teams.map((team) => ({ ...team, status: 'withdrawn' }));
    return sent('POST', 'imports', {
      name: 'Imported',
      teams: withdrawn,
      results: { bytes: btoa(rounds(count)) },
    });
  };
  await slowest(
    'imports of 5,000 teams',
    () =>
      sent('POST', 'imports', { name: 'Small', teams: teams.slice(0, 2), results: { bytes: btoa(RESULTS) } }),
    [
      ['6 rounds', imported(6), /^$/],
      ['100 rounds', imported(100), /memory/],
    ],
  );

  // The most that this heap takes. Its time goes on saving 100,000 rows, so it need only be survived.
  report({
    what: 'An import of 50,000 results',
    figure: await timed(['20 rounds', imported(20), /^$/]),
    unit: 'ms',
    target: { atMost: 6 * MAX_MS },
  });

  await slowest('JSON bodies', () => sent('POST', 'events', { name: 'Small' }), [
    ...COSTLY_BODIES.map(([name, path, body]): Case => [name, () => sent('POST', path, body()), /./]),
    ['5,000 teams', () => sent('POST', 'events', { name: 'Full', teams }), /^$/],
    [
      '5,001 teams',
      () => sent('POST', 'events', { name: 'Over', teams: [...teams, { name: 'U' }] }),
      /5,000/,
    ],
  ]);

  const event = await server.event(['Ants', 'Bees']);
  await event.publish();
  const sound = await organizer.download(`events/${event.id}/file`);
  await slowest(
    'event files',
    () => sent('POST', 'event-files', sound),
    costlyEventFiles(sound).map(([name, bytes, refusal]) => [
      name,
      () => sent('POST', 'event-files', bytes()),
      refusal,
    ]),
  );

  const phone = await event.phone();
  const sheet = await phone.newSheet();
  const undos = (length: number) => () => {
    const entries = Array.from({ length }, (_, at) => ({ id: `e${at}`, at, type: 'undo' }));
    return sent('PUT', `table/sheets/${sheet.id}`, { ...sheet, entries }, phone.client);
  };
  const longMessage = (): Attempt => async () => {
    const { socket } = await organizer.connect();
    socket.send(' '.repeat(4097));
    const [code] = await once(socket, 'close', { signal: AbortSignal.timeout(2 * MAX_MS) });
    return `Closed with ${code}`;
  };
  await slowest('sheets and socket messages', undos(0), [
    ['2,000 entries', undos(2000), /^$/],
    ['2,001 entries', undos(2001), /2,000/],
    ['a message of 4 kB and a byte', longMessage, /1009/],
  ]);
} finally {
  await server.dispose();
}
