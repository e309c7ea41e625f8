import { once } from 'node:events';
import { utimesSync } from 'node:fs';
import { join } from 'node:path';
import { clockPhase, timeLeft } from '@plunge/tournament';
import { Watchdog } from '../../src/live/watchdog';
import { ON_POSTGRES } from '../support/test-data';
import { tapped, type TestEvent } from '../support/test-event';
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

it('pauses all as of when the alarm rang, and resumes only the clocks that it paused', async () => {
  const { event, roundIds } = await published('Junior', 'Senior', 'Open');
  await act(event, 'start', { roundIds: roundIds.slice(0, 2) });
  pass(2);
  await act(event, 'pause', { roundIds: [roundIds[1]] });
  pass(6);
  await act(event, 'pause-all', { secondsAgo: 180 });
  pass(20);
  expect(await clocks(event)).toEqual(['paused 13', 'paused 16', 'ready 18']);
  await act(event, 'resume-all');
  pass(1);
  expect(await clocks(event)).toEqual(['running 12', 'paused 16', 'ready 18']);
});

it('dates a pause no further back than the start', async () => {
  const { event } = await published('Junior');
  await act(event, 'start');
  pass(1);
  await act(event, 'pause-all', { secondsAgo: 600 });
  expect(await clocks(event)).toEqual(['paused 18']);
});

it('leaves a division with its own clock out of the shared one, but not out of a pause of all', async () => {
  const { event, roundIds } = await published('Junior', 'Senior');
  await event.ok('PATCH', `divisions/${(await event.desk()).divisions[1].id}`, { ownClock: true });
  await act(event, 'start');
  pass(3);
  expect(await clocks(event)).toEqual(['running 15', 'ready 18']);
  await act(event, 'start', { roundIds: [roundIds[1]] });
  pass(1);
  await act(event, 'pause-all');
  expect(await clocks(event)).toEqual(['paused 14', 'paused 17']);
});

it('gives extra time to one table alone, which pauses with the rest even after 0:00', async () => {
  const { event } = await published('Junior');
  const left = async (table: number) =>
    timeLeft((await (await event.phone(table)).view()).matches[0].clock, now) / MINUTE;
  const [{ id: matchId }] = (await event.floor()).matches;
  await act(event, 'start');
  await act(event, 'extra-time', { matchId, seconds: 300 });
  pass(19);
  await act(event, 'pause-all');
  pass(10);
  expect([await left(1), await left(2)]).toEqual([4, -1]);
  const teamId = (await event.floor()).matches[0].a;
  const page = await server.stranger().snapshot('public/{slug}/teams/{teamId}', { slug: event.slug, teamId });
  expect(page.current?.clock?.duration).toBe(23 * MINUTE);
  await event.finishRound();
  expect((await event.send('POST', 'clock', { action: 'extra-time', matchId, seconds: 60 })).status).toBe(
    409,
  );
});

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

it('lets a late entry be accepted, and nothing else', async () => {
  const { event } = await published('A');
  const phone = await event.phone();
  const sheet = tapped(await phone.newSheet(), 'a');
  const accept = () => event.send('POST', `matches/${sheet.matchId}/accept-late-entry`);
  expect((await accept()).status).toBe(409);
  await phone.send({ ...sheet, entries: sheet.entries.map((entry) => ({ ...entry, clock: -600 })) });
  await accept();
  expect((await event.floor()).matches[0]).toMatchObject({ lateAccepted: true, progress: { late: true } });
});

/** The minutes left on each unfinished match's clock at a table, oldest first. */
const leftAt = async (event: TestEvent, table: number) =>
  (await (await event.phone(table)).view()).matches
    .filter(({ result }) => !result)
    .map(({ clock }) => timeLeft(clock, now) / MINUTE);

it.each(['wave', 'round'])('pauses and resumes a table that is still on an earlier %s', async (earlier) => {
  const event = await server.event([...'ABCD']);
  await event.ok('PUT', 'table-limit', { limit: earlier === 'wave' ? 1 : 2 });
  const roundIds = await event.publish();
  await act(event, 'start');
  pass(10);
  await (earlier === 'wave' ? event.ok('POST', 'waves', { roundIds, wave: 2 }) : event.publish());
  await act(event, 'pause');
  pass(5);
  await act(event, 'resume');
  pass(1);
  expect(await leftAt(event, 1)).toEqual([7, 18]);
  await act(event, 'start');
  pass(1);
  await act(event, 'pause');
  pass(5);
  expect(await leftAt(event, 1)).toEqual([6, 17]);
  await act(event, 'start');
  pass(2);
  expect(await leftAt(event, 1)).toEqual([4, 15]);
});

it.each([
  ['pause', 'resume'],
  ['pause-all', 'resume-all'],
])('keeps a division that has finished in secret in step through %s and %s', async (pause, resume) => {
  const { event, roundIds } = await published('Junior', 'Senior');
  await event.ok('PATCH', 'show', { hiddenFromRound: 1 });
  await act(event, 'start');
  pass(8);
  const ending = { kind: 'played', points: { a: 30, b: 10 } };
  for (const { id, roundId } of (await event.floor()).matches)
    if (roundId === roundIds[0]) await event.ok('POST', `matches/${id}/results`, { revision: 0, ending });
  // The desk names the rounds that still have tables playing.
  const playing = pause === 'pause' ? { roundIds: [roundIds[1]] } : {};
  await act(event, pause, playing);
  pass(5);
  expect(await clocks(event)).toEqual(['paused 10', 'paused 10']);
  await act(event, resume, playing);
  pass(1);
  expect(await clocks(event)).toEqual(['running 9', 'running 9']);
});

it('dates a plain pause back afterwards, and gives the same minutes once', async () => {
  const { event } = await published('Junior');
  await act(event, 'start');
  pass(8);
  await act(event, 'pause');
  pass(1);
  await act(event, 'pause-all', { secondsAgo: 240 });
  await act(event, 'pause-all', { secondsAgo: 240 });
  expect(await clocks(event)).toEqual(['paused 13']);
  await act(event, 'resume-all');
  expect(await clocks(event)).toEqual(['running 13']);
});

it('gives every table just one minute more when one is added after 0:00', async () => {
  const { event } = await published('Junior');
  const [{ id: matchId }] = (await event.floor()).matches;
  await act(event, 'start');
  await act(event, 'extra-time', { matchId, seconds: 300 });
  now += 18 * MINUTE + 59_000;
  expect(await leftAt(event, 1)).toEqual([241 / 60]);
  await act(event, 'add-time', { seconds: 60 });
  expect([await leftAt(event, 1), await leftAt(event, 2)]).toEqual([[301 / 60], [1]]);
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
