import { workClock } from '../../commands/clock/work-clock';
import { callWave } from '../../commands/play/seating';
import { setTableLimit } from '../../commands/play/tables-in-use';
import { enterResult } from '../../commands/results/corrections';
import { changeShow } from '../../commands/show/show';
import { MemoryEvent } from '../../testing/memory-event';
import { enterWave, teamsNamed } from '../../testing/seated';
import { StagedEvent } from '../../testing/staged-event';
import { firstTable } from '../../testing/submitted-table';

it('says that a bracket follows, and then which match is its final', async () => {
  const event = await MemoryEvent.create([...'ABCD']);
  const day = await StagedEvent.of(event, [
    { kind: 'swiss', plannedRounds: 1 },
    { kind: 'single-elimination', thirdPlace: true },
  ]);
  const params = { divisionId: event.desk().divisions[0].id };
  const afterOneMore = async () => {
    await day.play(1);
    const round = event.view('public/{slug}/{divisionId}/round', params);
    return [round?.followedBy, round?.matches.map(({ title }) => title).sort()];
  };
  expect(await afterOneMore()).toEqual([['Bracket'], [null, null]]);
  expect(await afterOneMore()).toEqual([[], ['Semifinal', 'Semifinal']]);
  expect(await afterOneMore()).toEqual([[], ['Final', 'Third-place match']]);
});

it.each([
  ['shown', null],
  ['hidden', 1],
])('runs a clock only for the division at the tables, with results %s', async (_how, hiddenFromRound) => {
  const event = await MemoryEvent.create(
    teamsNamed(8).map((name, index) => ({ name, division: index < 4 ? 'Junior' : 'Senior' })),
  );
  await event.run(setTableLimit, { limit: 2 });
  await event.run(changeShow, { hiddenFromRound });
  const roundIds = await event.publish();
  const { divisions } = event.desk();
  const { matches } = event.floor();
  const secondId = matches.find(({ wave }) => wave === 2)?.roundId;
  const inOrder = secondId === roundIds[0] ? divisions.toReversed() : divisions;
  const shown = () =>
    inOrder.map(({ id: divisionId }) => {
      const params = { divisionId };
      const round = event.view('public/{slug}/{divisionId}/round', params);
      return round?.wavePassed ? 'passed' : round?.clock.runningSince ? 'running' : 'not started';
    });

  await event.run(workClock, { action: 'start' });
  expect(shown()).toEqual(['running', 'not started']);
  await enterWave(event, 1);
  await event.run(callWave, { roundIds: [secondId], wave: 2 });
  expect(shown()).toEqual(['passed', 'not started']);
  await event.run(workClock, { action: 'start' });
  expect(shown()).toEqual(['passed', 'running']);
});

it('shows no running clock between two waves of one division', async () => {
  const event = await MemoryEvent.create(teamsNamed(4));
  await event.run(setTableLimit, { limit: 1 });
  await event.publish();
  await event.run(workClock, { action: 'start' });
  await enterWave(event, 1);
  const params = { divisionId: event.desk().divisions[0].id };
  const round = event.view('public/{slug}/{divisionId}/round', params);
  expect(round?.clock).toEqual({ duration: 18 * 60_000, spent: 0, runningSince: null });
});

it("shows the desk's result without the table's games, and who was absent from a forfeit", async () => {
  const { event, phone, submitted, matchId } = await firstTable();
  const shown = () =>
    event.view('public/{slug}/{divisionId}/round', { divisionId: event.team('Ants').divisionId }).matches;
  await phone.send(submitted);
  expect(shown()).toMatchObject([
    { state: 'finished', points: { a: 25, b: 15 }, games: { length: 4 } },
    { state: 'waiting' },
  ]);
  await event.correct(
    enterResult(matchId, { revision: 1, ending: { kind: 'forfeit', absent: 'b' }, reason: 'Wrong team' }),
  );
  expect(shown()[0]).toMatchObject({ state: 'forfeit', absent: 'b', points: { a: 0, b: 0 }, games: [] });
});

it('lists matches by wave and table, so that their order shows no rank', async () => {
  const event = await MemoryEvent.create(teamsNamed(12));
  await event.run(setTableLimit, { limit: 3 });
  await event.publish();
  const { matches } = event.view('public/{slug}/{divisionId}/round', {
    divisionId: event.team('Team 1').divisionId,
  });
  expect(matches.map(({ wave, table }) => `${wave}:${table}`)).toEqual([
    '1:1',
    '1:2',
    '1:3',
    '2:1',
    '2:2',
    '2:3',
  ]);
});
