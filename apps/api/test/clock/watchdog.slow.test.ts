import { once } from 'node:events';
import { utimesSync } from 'node:fs';
import { join } from 'node:path';
import { clockPhase, timeLeft } from '@plunge/tournament';
import { Watchdog } from '../../src/live/watchdog';
import { ON_POSTGRES } from '../support/test-data';
import type { TestEvent } from '../support/test-event';
import { TestServer, useServer } from '../support/test-server';

const MINUTE = 60_000;
const server = useServer();

/** The server runs in this process, so it sees this time too. */
let now = Date.now();
beforeAll(() => void jest.spyOn(Date, 'now').mockImplementation(() => now));
const pass = (minutes: number) => (now += minutes * MINUTE);

const rounds = async (event: TestEvent) =>
  (await event.desk()).divisions.map(({ stages }) => stages[0].rounds[0]);
const clocks = async (event: TestEvent) =>
  (await rounds(event)).map(({ clock }) => `${clockPhase(clock, now)} ${timeLeft(clock, now) / MINUTE}`);
const act = (event: TestEvent, action: string, more = {}) => event.ok('POST', 'clock', { action, ...more });

async function published(...divisions: string[]) {
  const event = await server.event(
    divisions.flatMap((division) => [1, 2, 3, 4].map((n) => ({ name: `${division} ${n}`, division }))),
  );
  return { event, roundIds: await event.publish() };
}

it('counts the time that the server was off as passed, and gives it back once if asked', async () => {
  const [one, other, paused] = [await published('A'), await published('A'), await published('A')].map(
    ({ event }) => event,
  );
  for (const event of [one, other, paused]) await act(event, 'start');
  await act(paused, 'pause');
  await server.stop();
  pass(2);
  if (ON_POSTGRES) await server.data.query('UPDATE pulses SET at = $1', [now]);
  else utimesSync(join(server.dataFolder, 'last-awake'), new Date(now), new Date(now));
  pass(5);
  await server.start();
  expect(await clocks(one)).toEqual(['running 11']);
  const missed = async (event: TestEvent) => (await rounds(event))[0].clock.missed;
  expect([await missed(one), await missed(paused)]).toEqual([5 * MINUTE, undefined]);

  await act(one, 'give-back');
  await act(one, 'give-back');
  await act(other, 'let-pass');
  expect([...(await clocks(one)), ...(await clocks(other))]).toEqual(['running 16', 'running 11']);
  expect([await missed(one), await missed(other)]).toEqual([undefined, undefined]);
});

it('notices that the laptop has slept', async () => {
  const { event } = await published('A');
  await act(event, 'start');
  const desk = await server.organizer.connect();
  await desk.subscribe(`desk/${event.id}`);
  pass(4);
  expect((await desk.next()).snapshot.divisions[0].stages[0].rounds[0].clock.missed).toBe(4 * MINUTE);
  desk.socket.terminate();
});

describe("when the computer's clock is set back", () => {
  /** Lets time pass with the server watching, as a restart notes the time at once. */
  async function startedFiveMinutesAgo() {
    const { event } = await published('Junior');
    await act(event, 'start');
    pass(5);
    await server.stop();
    await server.start();
    return event;
  }

  it('the round keeps its time, and screens connect again to ask the time', async () => {
    const event = await startedFiveMinutesAgo();
    const { socket } = await server.organizer.connect();
    pass(-60);
    await once(socket, 'close');
    await act(event, 'let-pass');
    pass(1);
    expect(await clocks(event)).toEqual(['running 12']);
  });

  it('a pause in the next instant loses nothing', async () => {
    const event = await startedFiveMinutesAgo();
    pass(-60);
    await act(event, 'pause');
    expect(await clocks(event)).toEqual(['paused 13']);
  });

  (ON_POSTGRES ? it : it.skip)('under two servers, only one of them moves the clock', async () => {
    const event = await startedFiveMinutesAgo();
    const other = new TestServer({}, server.data);
    await other.start();
    pass(-60);
    await Promise.all([server, other].map((each) => each.server.app.get(Watchdog).catchUp()));
    await other.dispose();
    expect(await clocks(event)).toEqual(['running 13']);
  });

  it('while the console is off, the round carries on from where it was', async () => {
    const event = await startedFiveMinutesAgo();
    await server.stop();
    pass(-2);
    await server.start();
    expect(await clocks(event)).toEqual(['running 13']);
  });
});
