// A full gym on a network that passes no WebSocket, beside the same gym on sockets.
import { setTimeout as sleep } from 'node:timers/promises';
import { gunzipSync } from 'node:zlib';
import { tapped } from '../apps/api/test/support/test-event';
import { median, progress, report } from './harness';
import { Connection, type Answer } from './load/connection';
import { Listener } from './load/listener';
import { measuredConsole, usageOf } from './load/measured';
import { Poller } from './load/poller';
import { nextRound, planRounds, teamsOf, type Script } from './load/scripts';

const TABLES = 100;
const SPECTATORS = 300;
const TAP_EVERY_MS = 4_000;
const TAPS = 8;
const WARM_UP_MS = 6_000;
const PING_EVERY_MS = 10_000;

interface Device {
  wrote?(): void;
  close(): unknown;
}

async function onSocket(port: number, topics: string[]): Promise<Device> {
  const listener = new Listener(port, '/api/live?gzip');
  for (const topic of topics) await listener.subscribe(topic);
  const pings = setInterval(() => void listener.say('{"event":"ping","data":{"sent":0}}'), PING_EVERY_MS);
  return { close: () => (clearInterval(pings), listener.close()) };
}

/** A quarter of the tables are near the end of their match, so results come in and the standings move. */
async function score(port: number, script: Script, index: number, phone: Device) {
  const connection = new Connection(port);
  const from = index % 4 === 0 ? -TAPS + (index % (TAPS - 1)) : index % 10;
  await sleep((index / TABLES) * TAP_EVERY_MS);
  for (const length of script.lengths.slice(from).slice(0, TAPS)) {
    await Promise.all([script.deliver(connection, length).then(() => phone.wrote?.()), sleep(TAP_EVERY_MS)]);
  }
  connection.close();
}

async function measure(transport: 'sockets' | 'HTTP') {
  progress(`${TABLES} tables and ${SPECTATORS} spectators on ${transport}`);
  const server = await measuredConsole();
  try {
    const { port } = server;
    const event = await server.event(teamsOf(2 * TABLES));
    await planRounds(event, 8);
    for (let round = 1; round < 3; round++) await event.publish().then(() => event.finishRound());
    const scripts = await nextRound(event);
    await event.ok('POST', 'clock', { action: 'start' });
    const { teams, divisions } = await event.desk();
    const base = `public/${event.slug}`;
    const [round, standings] = ['round', 'standings'].map((page) => `${base}/${divisions[0].id}/${page}`);

    // One table's side A wins each game. Every spectator is timed until it has each of those scores.
    const [watched, ...others] = scripts;
    const [tappedAt, delays, pointsByTag] = [[] as number[], [] as number[], new Map<string, number>()];
    const pointsIn = ({ etag, text }: Answer) => {
      if (!pointsByTag.has(etag)) {
        const { matches } = JSON.parse(String(gunzipSync(Buffer.from(text, 'latin1')))).snapshot;
        pointsByTag.set(
          etag,
          matches.find((match) => match.teams.a.id === watched.sheet.teams.a.id).points.a,
        );
      }
      return pointsByTag.get(etag);
    };
    const timed = () => {
      let seen = 0;
      return (topic: string, answer: Answer) => {
        while (topic === round && seen < pointsIn(answer) / 10)
          delays.push(performance.now() - tappedAt[seen++]);
      };
    };
    const scoreWatched = async (phone: Device) => {
      const connection = new Connection(port);
      let sheet = { ...watched.sheet, entries: [] };
      while (tappedAt.length < TAPS) {
        sheet = tapped(sheet, 'a');
        tappedAt.push(performance.now());
        await connection.put(`/api/table/sheets/${sheet.id}`, watched.code, JSON.stringify(sheet));
        phone.wrote?.();
        await sleep(TAP_EVERY_MS);
      }
      connection.close();
    };

    const open = async (topics: string[]): Promise<Device> => {
      await sleep(Math.random() * 2000);
      return transport === 'HTTP' ? new Poller(port, topics, timed()) : onSocket(port, topics);
    };
    const extraOf = (index: number) =>
      [[], [standings]][index % 5] ?? [`${base}/teams/${teams[index % teams.length].id}`];
    const [phones, spectators] = await Promise.all([
      Promise.all(scripts.map(({ code }) => open([`table/${code}`]))),
      Promise.all(Array.from({ length: SPECTATORS }, (_, index) => open([base, round, ...extraOf(index)]))),
    ]);
    await sleep(WARM_UP_MS);

    const before = await usageOf(server.process);
    await Promise.all([
      scoreWatched(phones[0]),
      ...others.map((script, index) => score(port, script, index, phones[index + 1])),
    ]);
    const after = await usageOf(server.process);
    await Promise.all([...phones, ...spectators].map((device) => device.close()));
    if (transport === 'HTTP' && delays.length !== SPECTATORS * TAPS)
      throw new Error(`Only ${delays.length} of ${SPECTATORS * TAPS} scores were seen.`);
    return { cpuSeconds: (after.cpuMs - before.cpuMs) / 1000, delays };
  } finally {
    await server.dispose();
  }
}

const [sockets, { cpuSeconds, delays }] = [await measure('sockets'), await measure('HTTP')];
const what = 'From a tap to a spectator on HTTP';
report({ what: `${what}, median`, figure: median(delays), unit: 'ms' });
report({
  what: `${what}, slowest of ${delays.length}`,
  figure: Math.max(...delays),
  unit: 'ms',
  target: { atMost: 3000 },
});
report({
  what: "The server's CPU",
  figure: cpuSeconds,
  unit: 's',
  baseline: { name: 'on sockets', figure: sockets.cpuSeconds },
  target: { ratioAtMost: 3 },
});
