// Round 5 of one huge event, with every table scoring and a crowd watching, beside a tenth of the same.
import { setTimeout as sleep } from 'node:timers/promises';
import { tapped, type TestEvent } from '../apps/api/test/support/test-event';
import { median, progress, report } from './harness';
import { Connection } from './load/connection';
import { crowd, Listener } from './load/listener';
import { measuredConsole, percentile, usageOf } from './load/measured';
import { nextRound, planRounds, teamsOf, type Script } from './load/scripts';

const TAP_EVERY_MS = 2_000;
const TAPS = 12;

async function playEarlierRounds(event: TestEvent, port: number) {
  const connections = Array.from({ length: 20 }, () => new Connection(port));
  for (let round = 1; round < 5; round++) {
    const scripts = await nextRound(event);
    await Promise.all(
      connections.map(async (connection) => {
        for (let script = scripts.pop(); script; script = scripts.pop()) await script.deliver(connection);
      }),
    );
  }
  for (const connection of connections) connection.close();
}

/** As the public page does: the event's own topic, and a team's, the round's or the standings. */
async function openSockets(event: TestEvent, port: number, scripts: readonly Script[], spectators: number) {
  const { teams, divisions } = await event.desk();
  const follow = async (...topics: string[]) => {
    const listener = new Listener(port, '/api/live?gzip');
    for (const topic of topics) await listener.subscribe(topic);
    return listener;
  };
  const base = `public/${event.slug}`;
  const [round, standings] = ['round', 'standings'].map((page) => `${base}/${divisions[0].id}/${page}`);
  const pageOf = (index: number) =>
    [[round], [round, standings]][index % 5] ?? [
      `${base}/teams/${teams[(3 * Math.floor(index / 5) + (index % 5)) % teams.length].id}`,
    ];
  const desk = await event.organizer.connect({}, '?gzip');
  for (const topic of ['', '/floor', '/standings'])
    desk.send('subscribe', { topic: `desk/${event.id}${topic}` });
  desk.socket.removeAllListeners('message');
  return [
    ...(await crowd(scripts.length, (index) => follow(`table/${scripts[index].code}`))),
    ...(await crowd(spectators, (index) => follow(base, ...pageOf(index)))),
  ];
}

/** Each table is somewhere in its match, and a quarter are near its end, so results come in throughout. */
async function seatMonitors(port: number, scripts: readonly Script[]) {
  const monitors = [];
  for (const [index, script] of scripts.entries()) {
    const { lengths } = script;
    const from = Math.max(
      1,
      index % 4 === 0
        ? lengths.length - 3 - (index % (TAPS - 1))
        : index % Math.max(1, lengths.length - TAPS),
    );
    const connection = new Connection(port);
    await script.deliver(connection, lengths[from - 1]);
    monitors.push({ script, connection, taps: lengths.slice(from, from + TAPS) });
  }
  return monitors;
}

/** A write is timed from when it was due, so a server that falls behind is not let off by sending it less. */
async function score(monitors: Awaited<ReturnType<typeof seatMonitors>>) {
  const [times, began] = [[] as number[], performance.now()];
  await Promise.all(
    monitors.map(async ({ script, connection, taps }, index) => {
      for (const [tap, length] of taps.entries()) {
        const due = began + (tap + index / monitors.length) * TAP_EVERY_MS;
        await sleep(due - performance.now());
        await script.deliver(connection, length);
        times.push(performance.now() - due);
      }
      connection.close();
    }),
  );
  return times;
}

/** How long one more table's scores take to reach a parent who follows its team, while all that goes on. */
async function followOneTeam(event: TestEvent, port: number, { code, sheet: whole }: Script) {
  const [parent, connection] = [await event.organizer.connect(), new Connection(port)];
  await parent.subscribe(`public/${event.slug}/teams/${whole.teams.a.id}`);
  const [delays, until] = [[] as number[], performance.now() + (TAPS - 1) * TAP_EVERY_MS];
  let sheet = { ...whole, entries: [] };
  for (let points = 10; performance.now() < until; points = 10 - points) {
    await sleep(700);
    sheet = tapped(sheet, points > 0 ? 'a' : 'undo');
    const began = performance.now();
    await connection.put(`/api/table/sheets/${sheet.id}`, code, JSON.stringify(sheet));
    while ((await parent.next()).snapshot.rounds.at(-1).match.points.a !== points);
    delays.push(performance.now() - began);
  }
  return delays;
}

async function measure(teams: number, spectators: number) {
  progress(`${teams} teams: playing four rounds, then opening ${spectators + teams / 2} sockets`);
  const server = await measuredConsole();
  try {
    const event = await server.event(teamsOf(teams));
    await planRounds(event, 8);
    await playEarlierRounds(event, server.port);
    const [watched, ...scripts] = await nextRound(event);
    await event.ok('POST', 'clock', { action: 'start' });
    const monitors = await seatMonitors(server.port, scripts);
    const listeners = await openSockets(event, server.port, [watched, ...scripts], spectators);
    await event.organizer.ok('GET', 'backups');

    progress(`${teams} teams: scoring for ${(TAPS * TAP_EVERY_MS) / 1000} s`);
    const before = await usageOf(server.process);
    const [times, delays] = await Promise.all([score(monitors), followOneTeam(event, server.port, watched)]);
    const after = await usageOf(server.process);
    if (!listeners.every(({ isOpen }) => isOpen)) throw new Error('A socket was dropped.');
    for (const listener of listeners) listener.close();
    return {
      writes: times.length,
      p99: percentile(times, 0.99),
      delay: median(delays),
      peakMb: after.peakBytes / 1e6,
      cpuSeconds: (after.cpuMs - before.cpuMs) / 1000,
    };
  } finally {
    await server.dispose();
  }
}

const [tenth, whole] = [await measure(200, 500), await measure(2_000, 5_000)];
const beside = (field: keyof typeof whole) => ({
  figure: whole[field],
  baseline: { name: 'a tenth', figure: tenth[field] },
});
report({ what: 'Sheets written', unit: 'writes', ...beside('writes') });
report({ what: 'Their p99', unit: 'ms', ...beside('p99'), target: { atMost: 100 } });
report({ what: 'Peak memory', unit: 'MB', ...beside('peakMb'), target: { atMost: 600, ratioAtMost: 10 } });
report({ what: "The server's CPU", unit: 's', ...beside('cpuSeconds'), target: { ratioAtMost: 10 } });
report({ what: "From a tap to its team's followers, median", unit: 'ms', ...beside('delay') });
