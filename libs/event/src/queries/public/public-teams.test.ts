import { workClock } from '../../commands/clock/work-clock';
import { adjustPoints } from '../../commands/results/corrections';
import { changeShow } from '../../commands/show/show';
import { MemoryEvent } from '../../testing/memory-event';
import { StagedEvent } from '../../testing/staged-event';

function dayOf(event: MemoryEvent, name: string) {
  const teamId = event.team(name).id;
  return event.view('public/{slug}/teams/{teamId}', { teamId });
}

const ranksOf = (event: MemoryEvent, name: string) =>
  dayOf(event, name)?.rounds.map(({ rank }) => rank?.place);

it('ranks a team after each round that is over, and again after a correction', async () => {
  const event = await MemoryEvent.create(['A', 'B']);
  const day = await StagedEvent.of(event, [{ kind: 'swiss', plannedRounds: 3 }]);
  await day.play(2);
  await day.enter('B 90–10 A');
  expect(ranksOf(event, 'A')).toEqual([1, 2]);
  await day.enter('B 20–10 A');
  await event.publish();
  expect(ranksOf(event, 'A')).toEqual([1, 1, undefined]);
});

it("gives a team's table, its games so far and the round to come", async () => {
  const event = await MemoryEvent.create(['A', 'B']);
  await StagedEvent.of(event, [{ kind: 'swiss', plannedRounds: 2 }]);
  expect(dayOf(event, 'A')).toMatchObject({ rounds: [], current: null, nextRound: 1 });
  await event.publish();
  const phone = event.phone();
  await phone.send(event.tapped(phone.newSheet(), 'a'));
  expect(dayOf(event, 'A')).toMatchObject({
    rounds: [{ number: 1, match: { table: 1, state: 'playing', games: [{ outcome: 'a' }] } }],
    current: { clock: { spent: 0 }, waves: 1 },
    nextRound: 2,
  });
});

it("counts a table's extra time in its teams' clock", async () => {
  const event = await MemoryEvent.create(['A', 'B']);
  await event.publish();
  await event.run(workClock, {
    action: 'extra-time',
    matchId: event.floor().matches[0].id,
    seconds: 120,
  });
  expect(dayOf(event, 'A')?.current?.clock?.duration).toBe(20 * 60_000);
});

it('ends the day of a team that is knocked out, and places it at the end', async () => {
  const event = await MemoryEvent.create([...'ABCD']);
  await (await StagedEvent.of(event, [{ kind: 'single-elimination' }])).play();
  expect(dayOf(event, 'D')).toMatchObject({
    rounds: [{ name: 'Semifinals' }],
    current: null,
    nextRound: null,
    place: 3,
  });
});

it('has no day for a team of another event', async () => {
  const [event, other] = [await MemoryEvent.create(['A', 'B']), await MemoryEvent.create(['C', 'D'])];
  const teamId = other.team('C').id;
  expect(event.view('public/{slug}/teams/{teamId}', { teamId })).toBeNull();
});

it('gives no rank, score or credit for a hidden round, even if it was shown a moment ago', async () => {
  const day = await StagedEvent.create('AB', { kind: 'swiss', plannedRounds: 3 });
  await day.play(2);
  expect(ranksOf(day.event, 'A')).toEqual([1, 1]);
  await day.event.run(changeShow, { hiddenFromRound: 2 });
  expect(dayOf(day.event, 'A')).toMatchObject({
    standing: { row: { points: 30 } },
    rounds: [{ rank: { place: 1 } }, { rank: null, credit: null, match: { state: 'hidden' } }],
  });
});

it('follows an adjustment and a withdrawal in its ranks, and promises a withdrawn team no round', async () => {
  const day = await StagedEvent.create('AB', { kind: 'swiss', plannedRounds: 2 });
  const { event } = day;
  await day.play(1);
  expect(ranksOf(event, 'A')).toEqual([1]);
  await event.correct(adjustPoints({ teamId: event.team('B').id, points: 25, reason: 'Recount' }));
  expect(ranksOf(event, 'A')).toEqual([2]);
  await day.mark('A', 'withdrawn');
  expect(dayOf(event, 'A')).toMatchObject({ rounds: [{ rank: null }], nextRound: null });
});
