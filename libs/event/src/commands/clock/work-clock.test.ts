import { clockPhase, missTime, timeLeft } from '@plunge/tournament';
import { MemoryEvent } from '../../testing/memory-event';
import { expectRefusal } from '../../testing/refused';
import { callWave } from '../play/seating';
import { setTableLimit } from '../play/tables-in-use';
import { enterResult } from '../results/corrections';
import { changeShow } from '../show/show';
import { changeDivision } from '../teams/divisions';
import { changeEveryClock } from './every-clock';
import { acceptLateEntry, workClock } from './work-clock';

const MINUTE = 60_000;

const rounds = (event: MemoryEvent) => event.desk().divisions.map(({ stages }) => stages[0].rounds[0]);
const clocks = (event: MemoryEvent) =>
  rounds(event).map(({ clock }) => `${clockPhase(clock, event.now)} ${timeLeft(clock, event.now) / MINUTE}`);
const act = (event: MemoryEvent, action: string, more = {}) => event.run(workClock, { action, ...more });

async function published(...divisions: string[]) {
  const event = await MemoryEvent.create(
    divisions.flatMap((division) => [1, 2, 3, 4].map((n) => ({ name: `${division} ${n}`, division }))),
  );
  event.freezeTime();
  return { event, roundIds: await event.publish() };
}

it('pauses all as of when the alarm rang, and resumes only the clocks that it paused', async () => {
  const { event, roundIds } = await published('Junior', 'Senior', 'Open');
  await act(event, 'start', { roundIds: roundIds.slice(0, 2) });
  event.pass(2);
  await act(event, 'pause', { roundIds: [roundIds[1]] });
  event.pass(6);
  await act(event, 'pause-all', { secondsAgo: 180 });
  event.pass(20);
  expect(clocks(event)).toEqual(['paused 13', 'paused 16', 'ready 18']);
  await act(event, 'resume-all');
  event.pass(1);
  expect(clocks(event)).toEqual(['running 12', 'paused 16', 'ready 18']);
});

it('dates a pause no further back than the start', async () => {
  const { event } = await published('Junior');
  await act(event, 'start');
  event.pass(1);
  await act(event, 'pause-all', { secondsAgo: 600 });
  expect(clocks(event)).toEqual(['paused 18']);
});

it('leaves a division with its own clock out of the shared one, but not out of a pause of all', async () => {
  const { event, roundIds } = await published('Junior', 'Senior');
  await event.run(changeDivision, event.desk().divisions[1].id, { ownClock: true });
  await act(event, 'start');
  event.pass(3);
  expect(clocks(event)).toEqual(['running 15', 'ready 18']);
  await act(event, 'start', { roundIds: [roundIds[1]] });
  event.pass(1);
  await act(event, 'pause-all');
  expect(clocks(event)).toEqual(['paused 14', 'paused 17']);
});

it('gives extra time to one table alone, which pauses with the rest even after 0:00', async () => {
  const { event } = await published('Junior');
  const left = (table: number) => timeLeft(event.phone(table).view().matches[0].clock, event.now) / MINUTE;
  const [{ id: matchId }] = event.floor().matches;
  await act(event, 'start');
  await act(event, 'extra-time', { matchId, seconds: 300 });
  event.pass(19);
  await act(event, 'pause-all');
  event.pass(10);
  expect([left(1), left(2)]).toEqual([4, -1]);
  const teamId = event.floor().matches[0].a;
  const page = event.view('public/{slug}/teams/{teamId}', { teamId });
  expect(page.current?.clock?.duration).toBe(23 * MINUTE);
  await event.finishRound();
  await expectRefusal(event.run(workClock, { action: 'extra-time', matchId, seconds: 60 }), 'conflict');
});

it('lets a late entry be accepted, and nothing else', async () => {
  const { event } = await published('A');
  const phone = event.phone();
  const sheet = event.tapped(phone.newSheet(), 'a');
  const accept = () => event.run(acceptLateEntry, sheet.matchId);
  await expectRefusal(accept(), 'conflict');
  await phone.send({ ...sheet, entries: sheet.entries.map((entry) => ({ ...entry, clock: -600 })) });
  await accept();
  expect(event.floor().matches[0]).toMatchObject({ lateAccepted: true, progress: { late: true } });
});

/** The minutes left on each unfinished match's clock at a table, oldest first. */
const leftAt = (event: MemoryEvent, table: number) =>
  event
    .phone(table)
    .view()
    .matches.filter(({ result }) => !result)
    .map(({ clock }) => timeLeft(clock, event.now) / MINUTE);

it.each(['wave', 'round'])('pauses and resumes a table that is still on an earlier %s', async (earlier) => {
  const event = await MemoryEvent.create([...'ABCD']);
  event.freezeTime();
  await event.run(setTableLimit, { limit: earlier === 'wave' ? 1 : 2 });
  const roundIds = await event.publish();
  await act(event, 'start');
  event.pass(10);
  await (earlier === 'wave' ? event.run(callWave, { roundIds, wave: 2 }) : event.publish());
  await act(event, 'pause');
  event.pass(5);
  await act(event, 'resume');
  event.pass(1);
  expect(leftAt(event, 1)).toEqual([7, 18]);
  await act(event, 'start');
  event.pass(1);
  await act(event, 'pause');
  event.pass(5);
  expect(leftAt(event, 1)).toEqual([6, 17]);
  await act(event, 'start');
  event.pass(2);
  expect(leftAt(event, 1)).toEqual([4, 15]);
});

it.each([
  ['pause', 'resume'],
  ['pause-all', 'resume-all'],
])('keeps a division that has finished in secret in step through %s and %s', async (pause, resume) => {
  const { event, roundIds } = await published('Junior', 'Senior');
  await event.run(changeShow, { hiddenFromRound: 1 });
  await act(event, 'start');
  event.pass(8);
  const ending = { kind: 'played', points: { a: 30, b: 10 } };
  for (const { id, roundId } of event.floor().matches)
    if (roundId === roundIds[0]) await event.correct(enterResult(id, { revision: 0, ending }));
  // The desk names the rounds that still have tables playing.
  const playing = pause === 'pause' ? { roundIds: [roundIds[1]] } : {};
  await act(event, pause, playing);
  event.pass(5);
  expect(clocks(event)).toEqual(['paused 10', 'paused 10']);
  await act(event, resume, playing);
  event.pass(1);
  expect(clocks(event)).toEqual(['running 9', 'running 9']);
});

it('dates a plain pause back afterwards, and gives the same minutes once', async () => {
  const { event } = await published('Junior');
  await act(event, 'start');
  event.pass(8);
  await act(event, 'pause');
  event.pass(1);
  await act(event, 'pause-all', { secondsAgo: 240 });
  await act(event, 'pause-all', { secondsAgo: 240 });
  expect(clocks(event)).toEqual(['paused 13']);
  await act(event, 'resume-all');
  expect(clocks(event)).toEqual(['running 13']);
});

it('gives every table just one minute more when one is added after 0:00', async () => {
  const { event } = await published('Junior');
  const [{ id: matchId }] = event.floor().matches;
  await act(event, 'start');
  await act(event, 'extra-time', { matchId, seconds: 300 });
  event.now += 18 * MINUTE + 59_000;
  expect(leftAt(event, 1)).toEqual([241 / 60]);
  await act(event, 'add-time', { seconds: 60 });
  expect([leftAt(event, 1), leftAt(event, 2)]).toEqual([[301 / 60], [1]]);
});

it('marks the time that a running clock missed, and gives it back once if asked', async () => {
  const [one, other, paused] = [await published('A'), await published('A'), await published('A')].map(
    ({ event }) => event,
  );
  for (const event of [one, other, paused]) {
    await act(event, 'start');
    if (event === paused) await act(event, 'pause');
    event.pass(7);
    const missFive = (clock) => missTime(clock, event.now - 5 * MINUTE, event.now);
    await event.write((transaction) => changeEveryClock(transaction, missFive));
  }
  const missed = (event: MemoryEvent) => rounds(event)[0].clock.missed;
  expect([clocks(one), missed(one), missed(paused)]).toEqual([['running 11'], 5 * MINUTE, undefined]);

  await act(one, 'give-back');
  await act(one, 'give-back');
  await act(other, 'let-pass');
  expect([...clocks(one), ...clocks(other)]).toEqual(['running 16', 'running 11']);
  expect([missed(one), missed(other)]).toEqual([undefined, undefined]);
});
