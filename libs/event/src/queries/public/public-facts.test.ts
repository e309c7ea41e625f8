import { revealAwards } from '../../commands/awards/awards';
import { changeStage } from '../../commands/play/stages';
import { adjustPoints } from '../../commands/results/corrections';
import { changeShow } from '../../commands/show/show';
import { MemoryEvent } from '../../testing/memory-event';
import { StagedEvent } from '../../testing/staged-event';

const hide = (event: MemoryEvent, hiddenFromRound: number | null) =>
  event.run(changeShow, { hiddenFromRound });
const awardsOf = (event: MemoryEvent) => event.view('desk/{eventId}/awards').awards;

async function staged(teams: string, plans: Parameters<typeof StagedEvent.of>[1]) {
  const event = await MemoryEvent.create([...teams]);
  const day = await StagedEvent.of(event, plans);
  return { event, day, params: { divisionId: day.divisionId } };
}

it.each([
  ['a bracket', { kind: 'single-elimination' }],
  ['pools', { kind: 'round-robin', pools: 2, carryOver: true }],
] as const)('keeps every table as it stood while hidden rounds lead on to %s', async (_, plan) => {
  const { event, day, params } = await staged('ABCDEFG', [
    { kind: 'swiss', plannedRounds: 2 },
    { ...plan, takes: { kind: 'top', count: 4 } },
  ]);
  await hide(event, 2);
  await day.play(1);
  const report = event.standings();
  await event.publish();
  const topic = () => event.view('public/{slug}/{divisionId}/standings', params);
  const before = topic();
  await event.finishRound();
  await day.play();
  expect(day.places()).toMatch(/^1 /);
  expect(event.standings()).toEqual(report);
  expect(topic()).toEqual(before);
  expect(before).toMatchObject({ hidden: true, places: [] });
});

it('shows only the current matches of a hidden bracket, and hides an adjustment made during it', async () => {
  const { event, day, params } = await staged('ABCD', [
    { kind: 'round-robin' },
    { kind: 'single-elimination' },
  ]);
  await hide(event, 4);
  await day.play(3);
  const report = event.standings();
  await day.play(2);
  await event.correct(adjustPoints({ teamId: event.team('D').id, points: 5, reason: 'Recount' }));
  expect(event.standings()).toEqual(report);
  expect(event.view('public/{slug}/{divisionId}/brackets', params).brackets).toMatchObject([
    { bracket: null },
  ]);
  expect(event.view('public/{slug}', params).divisions[0].rounds).toEqual([1, 2, 3, 5]);
  const final = event.view('public/{slug}/{divisionId}/round', params);
  expect(final?.matches).toMatchObject([{ state: 'hidden', points: { a: 0, b: 0 } }]);
});

it('does not pass old standings off as final when a hidden stage is ended early', async () => {
  const { event, day, params } = await staged('ABCDEF', [
    { kind: 'swiss', plannedRounds: 5 },
    { kind: 'single-elimination' },
  ]);
  await hide(event, 2);
  await day.play(2);
  await event.run(changeStage, day.stages()[0].id, { ended: true });
  const { brackets } = event.view('public/{slug}/{divisionId}/brackets', params);
  expect(JSON.stringify(brackets)).toContain('Seed 1');
  expect(JSON.stringify(brackets)).not.toContain('"name":"A"');
});

it('gives a revealed place its true winner while the results are hidden', async () => {
  const { event, day, params } = await staged('AB', [{ kind: 'swiss', plannedRounds: 2 }]);
  await hide(event, 2);
  await day.play();
  await day.enter('B 90–10 A');
  const first = awardsOf(event).find(({ place }) => place === 1);
  await event.run(revealAwards, { awardIds: [first?.id], revealed: true });
  expect(event.view('public/{slug}', params).awards).toMatchObject([{ place: 1, winners: [{ name: 'B' }] }]);
  expect(event.standings()[0]).toMatchObject({ team: 'A', points: 30 });
});

it('does not say who would go on while results are hidden, since its table is out of date', async () => {
  const { event, day, params } = await staged('ABCD', [
    { kind: 'swiss', plannedRounds: 3 },
    { kind: 'single-elimination', takes: { kind: 'top', count: 2 } },
  ]);
  const goingOn = () =>
    event
      .view('public/{slug}/{divisionId}/standings', params)
      .tables[0].standings.filter(({ goesOnTo }) => goesOnTo !== null);
  await day.play(2);
  expect(goingOn()).toHaveLength(2);
  await hide(event, 2);
  expect(goingOn()).toEqual([]);
});
