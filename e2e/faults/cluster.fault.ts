import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from '../../apps/api/test/support/client';
import { tapped } from '../../apps/api/test/support/test-event';
import { startPostgres } from '../../tools/launch/postgres.js';
import { RunningConsole } from '../testing/running-console';
import { BusyRoom, say, until } from './busy-room';

const KILLS = 30;
const RESTARTS = 10;
const servers = [0, 1].map(() => new RunningConsole(['serve'], { quiet: true }));
const start = (server: RunningConsole) => server.start({ DATABASE_URL: postgres.url });
const statusOf = async (server: RunningConsole, path: string) =>
  (await new Client(server.localOrigin).send('GET', path)).status;
let postgres;
let room: BusyRoom;

beforeAll(async () => {
  postgres = await startPostgres();
  await Promise.all(servers.map(start));
});
beforeEach(() => void (room = new BusyRoom(servers)));
afterEach(async () => {
  await room.abandon();
  const crashed = servers.filter(({ process }) => process?.exitCode !== null);
  expect(crashed.map(({ log }) => log.slice(-2000))).toEqual([]);
});
afterAll(async () => {
  for (const server of servers) await server.dispose();
  await postgres.dispose();
});

it(`loses nothing and counts nothing twice when one of two servers is killed, ${KILLS} times`, async () => {
  for (let kill = 1; kill <= KILLS; kill++) {
    await room.play(20 + 200 * room.random());
    await sleep(10 * room.random());
    const [victim, before] = [servers[kill % 2], room.acknowledged];
    await victim.stop('SIGKILL');
    await until('the other server to carry on', () => room.acknowledged > before + 50);
    await start(victim);
    if (kill % 10 === 0) say(`${kill} of ${KILLS} kills`);
  }
  expect(await room.audit()).toEqual([]);
  expect([...room.refusals.keys()]).toEqual([]);
  expect(room.unanswered).toBeGreaterThan(KILLS);
}, 300_000);

it(`rides out ${RESTARTS} restarts of PostgreSQL, every other one a crash, and keeps its spectators`, async () => {
  const event = await servers[0].event(['Ants', 'Bees']);
  await event.publish();
  const topic = `public/${event.slug}/${(await event.desk()).divisions[0].id}/round`;
  const [early, late] = [
    await new Client(servers[1].localOrigin).connect(),
    await new Client(servers[1].localOrigin).connect(),
  ];
  await early.subscribe(topic);

  for (let restart = 1; restart <= RESTARTS; restart++) {
    await room.play(20 + 200 * room.random());
    await postgres.stop(restart % 2 === 0 ? 'SIGINT' : 'SIGQUIT');
    for (const server of servers)
      expect([await statusOf(server, 'health'), await statusOf(server, 'ready')]).toEqual([200, 503]);
    if (restart === 1) late.send('subscribe', { topic });
    await postgres.start();
    for (const server of servers)
      await until('readiness', async () => (await statusOf(server, 'ready')) === 200);
    say(`${restart} of ${RESTARTS} restarts`);
  }
  expect(await room.audit()).toEqual([]);
  expect([...room.refusals.keys()]).toEqual([
    expect.stringMatching(/^503 The server cannot reach its database/),
  ]);

  expect((await late.next()).type).toBe('snapshot');
  const phone = await event.phone();
  await phone.send(tapped(await phone.newSheet(), 'a'));
  for (const { next } of [early, late])
    expect((await next()).snapshot.matches[0].points).toEqual({ a: 10, b: 0 });
  for (const { log } of servers) expect(log).not.toContain(new URL(postgres.url).password);
}, 300_000);
