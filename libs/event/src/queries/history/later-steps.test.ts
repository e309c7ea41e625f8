import { renameAward, revealAwards } from '../../commands/awards/awards';
import { goToCeremonyStep } from '../../commands/awards/ceremony';
import { approveCompliments, enterPaperRatings } from '../../commands/awards/ratings';
import { workClock } from '../../commands/clock/work-clock';
import { publishRounds } from '../../commands/play/rounds';
import { callWave, moveMatch } from '../../commands/play/seating';
import { changeStage } from '../../commands/play/stages';
import { addSpareTables } from '../../commands/play/tables';
import { changeTable, setTableLimit } from '../../commands/play/tables-in-use';
import { adjustPoints, enterResult, replayMatch } from '../../commands/results/corrections';
import { changeDivision } from '../../commands/teams/divisions';
import { addLateMatch } from '../../commands/teams/late-match';
import { finishedDay } from '../../testing/awarded-event';
import { MemoryEvent } from '../../testing/memory-event';
import { teamsNamed } from '../../testing/seated';
import { StagedEvent } from '../../testing/staged-event';
import { firstTable } from '../../testing/submitted-table';

const latest = async (event) => (await event.history({ limit: 1 }))[0];

/** What is in the way of undoing the latest step, once `then` has happened. Null if nothing is. */
async function obstacleAfter(event, then) {
  const { number } = await latest(event);
  await then();
  return (await event.history({ before: number + 1, limit: 1 }))[0].obstacle;
}

const changeOpen = (event, change) =>
  event.run(changeDivision, event.team('Ants').divisionId, change(event.desk().divisions[0]));

it.each([
  [
    'an adjustment',
    true,
    ({ event }) => event.correct(adjustPoints({ teamId: event.team('Ants').id, points: 5, reason: 'Why' })),
  ],
  ['attendance', true, ({ event }) => event.changeTeam('Ants', { status: 'present' })],
  [
    'the scoring',
    true,
    ({ event }) => changeOpen(event, ({ scoring }) => ({ scoring: { ...scoring, bye: 15 } })),
  ],
  [
    'the number of rounds',
    true,
    ({ event }) => event.run(changeStage, event.facts.stages.all[0].id, { plannedRounds: 3 }),
  ],
  [
    "a team's details",
    false,
    ({ event }) => event.changeTeam('Ants', { schools: ['Oak'], players: ['Ada'] }),
  ],
  [
    "a division's name and games",
    false,
    ({ event }) =>
      changeOpen(event, ({ format }) => ({
        name: 'Cubs',
        format: { ...format, rotation: ['womens/challenge'] },
      })),
  ],
  [
    'a compliment',
    false,
    ({ event }) =>
      event.run(approveCompliments, { approvals: [{ teamId: event.team('Ants').id, compliment: 'Kind' }] }),
  ],
  [
    'ratings from paper',
    false,
    ({ event, matchId }) => event.run(enterPaperRatings, matchId, { a: { teamwork: 3 }, b: {} }),
  ],
])('does the next round rest on %s: %s', async (_, rests, step) => {
  const table = await firstTable();
  await table.event.finishRound();
  await step(table);
  expect(await obstacleAfter(table.event, () => table.event.publish())).toEqual(
    rests ? expect.stringContaining('“Published round 2') : null,
  );
});

it('keeps a team out of the division that it left, once that one is playing', async () => {
  const event = await MemoryEvent.create(
    [...'ABCDE'].map((name, index) => ({ name, division: index < 3 ? 'Junior' : 'Senior' })),
  );
  await event.changeTeam('C', { division: 'Senior' });
  const publishJunior = async () =>
    event.run(publishRounds, { roundIds: await event.draft({ rounds: [event.nextRounds().rounds[0]] }) });
  expect(await obstacleAfter(event, publishJunior)).toContain('“Published round 1 of Junior');
});

describe('play at a table', () => {
  it('holds a clock that was started before it, and not one that was started after', async () => {
    const { event, phone, submitted } = await firstTable();
    await phone.send(submitted);
    await event.run(workClock, { action: 'start' });
    expect((await latest(event)).state).toBe('undoable');
    expect(await obstacleAfter(event, () => event.finishRound())).toContain('“Entered');
  });

  it('holds a replay, and the start of its own clock', async () => {
    const { event, phone, matchId, tapped } = await firstTable();
    await event.run(workClock, { action: 'start' });
    await event.correct(replayMatch(matchId, { revision: 0, reason: 'Wrong deck' }));
    const sheet = tapped(phone.newSheet(), 'a');
    expect(await obstacleAfter(event, () => phone.send(sheet))).toContain('Table 1 has scored that match');
    await event.run(workClock, { action: 'start' });
    expect(await obstacleAfter(event, () => phone.send(tapped(sheet, 'b')))).toContain(
      'Table 1 has kept playing',
    );
  });

  it("holds the removal of the desk's result", async () => {
    const { event, phone, matchId, blank, tapped } = await firstTable();
    await event.finishRound();
    await event.correct(enterResult(matchId, { revision: 1, ending: null }));
    expect(await obstacleAfter(event, () => phone.send(tapped(blank, 'a')))).toContain(
      'Table 1 has kept playing',
    );
  });

  it('holds its extra time only once the match is finished', async () => {
    const { event, phone, matchId, blank, tapped } = await firstTable();
    await event.run(workClock, { action: 'extra-time', matchId, seconds: 60 });
    const sheet = tapped(blank, 'a');
    expect(await obstacleAfter(event, () => phone.send(sheet))).toBeNull();
    expect(await obstacleAfter(event, () => phone.send(tapped(sheet, 'submit')))).toContain(
      'Table 1 has finished',
    );
  });

  it('in wave 1 does not hold the call of wave 2', async () => {
    const event = await MemoryEvent.create(teamsNamed(4));
    await event.run(setTableLimit, { limit: 1 });
    const roundIds = await event.publish();
    const sheet = event.tapped(event.phone().newSheet(), 'a');
    await event.run(callWave, { roundIds, wave: 2 });
    expect(await obstacleAfter(event, () => event.phone().send(sheet))).toBeNull();
  });
});

it('holds the winners that a ceremony has shown since, and nothing that came after it', async () => {
  const day = await finishedDay();
  const { event } = day;
  await event.run(goToCeremonyStep, { show: 'opening' });
  await day.choose('Teamwork', 'Dogs');
  const show = () => event.run(goToCeremonyStep, { show: 'winners', awardId: day.awardId('Teamwork') });
  expect(await obstacleAfter(event, show)).toContain('Teamwork has been revealed since');
  await day.choose('Teamwork', 'Cats');
  expect((await latest(event)).state).toBe('undoable');
});

it('holds a correction for a revealed place, and not for an award that people chose', async () => {
  const day = await finishedDay();
  const { event } = day;
  const obstacleOf = async (title) => {
    await event.correct(adjustPoints({ teamId: day.id('Dogs'), points: 5, reason: title }));
    return obstacleAfter(event, () =>
      event.run(revealAwards, { awardIds: [day.awardId(title)], revealed: true }),
    );
  };
  expect([await obstacleOf('Teamwork'), await obstacleOf('Third place')]).toEqual([
    null,
    expect.stringContaining('“Revealed'),
  ]);
});

const adjust = (event, name) =>
  event.correct(adjustPoints({ teamId: event.team(name).id, points: 5, reason: 'Why' }));

it('does not hold extra time for a draft, or for the call of the next wave', async () => {
  const event = await MemoryEvent.create(teamsNamed(4));
  await event.run(setTableLimit, { limit: 1 });
  const roundIds = await event.publish();
  await event.run(workClock, {
    action: 'extra-time',
    matchId: event.phone().newSheet().matchId,
    seconds: 60,
  });
  expect(
    await obstacleAfter(event, () => event.run(callWave, { roundIds, wave: 2 }).then(() => event.draft())),
  ).toBeNull();
});

it('keeps a round published for a result in any wave, and a match in the wave that has been called', async () => {
  const event = await MemoryEvent.create(teamsNamed(6));
  await event.run(setTableLimit, { limit: 1 });
  const roundIds = await event.publish();
  const inWave = (number) => event.floor().matches.find(({ wave }) => wave === number);
  const enter = () =>
    event.correct(enterResult(inWave(2).id, { revision: 0, ending: { kind: 'forfeit', absent: 'a' } }));
  expect(await obstacleAfter(event, enter)).toContain('“Entered');
  await event.run(moveMatch, inWave(3).id, { tableId: inWave(3).tableId, wave: 4 });
  expect(await obstacleAfter(event, () => event.run(callWave, { roundIds, wave: 4 }))).toContain(
    '“Called wave 4',
  );
});

it.each([
  ['a pool', 'E 200–0 D'],
  ['a semi-final', 'D 30–10 A'],
])("holds its own division's points, and no other's, when a bracket stands despite %s", async (_, score) => {
  const event = await MemoryEvent.create(
    [...'ABCDEYZ'].map((name, index) => ({ name, division: index < 5 ? 'Junior' : 'Senior' })),
  );
  await event.run(changeStage, event.desk().divisions[1].stages[0].id, { plannedRounds: 1 });
  const day = await StagedEvent.of(event, [
    { kind: 'round-robin' },
    { kind: 'single-elimination', takes: { kind: 'top', count: 4 } },
  ]);
  await day.play();
  for (const name of 'AZ') await adjust(event, name);
  await day.enter(score, { bracket: 'stand' });
  expect((await event.history({ limit: 3 })).map(({ state }) => state)).toEqual([
    'undoable',
    'undoable',
    'blocked',
  ]);
});

it("holds a table's return to use for a match that is moved there, and not a team's name", async () => {
  const { event, matchId, blank } = await firstTable();
  await event.run(addSpareTables, { count: 1 });
  const { tableId } = event.phone(3);
  for (const inUse of [false, true]) await event.run(changeTable, tableId, { inUse });
  await event.changeTeam(blank.teams.a.name, { name: 'Otters' });
  await event.run(moveMatch, matchId, { tableId });
  expect((await event.history({ limit: 3 })).map(({ state }) => state)).toEqual([
    'undoable',
    'undoable',
    'blocked',
  ]);
});

it("does not hold a team's new name for the late match that it is given", async () => {
  const event = await MemoryEvent.create([
    'A',
    'B',
    { name: 'C', status: 'late' },
    { name: 'D', status: 'late' },
  ]);
  const [roundId] = await event.publish();
  await event.changeTeam('C', { name: 'Cranes' });
  const teamIds = [event.team('Cranes').id, event.team('D').id];
  expect(await obstacleAfter(event, () => event.run(addLateMatch, roundId, { teamIds }))).toBeNull();
});

it("holds nothing for a revealed place but its own division's results", async () => {
  const event = await MemoryEvent.create(
    [...'ABYZ'].map((name, index) => ({ name, division: index < 2 ? 'Junior' : 'Senior' })),
  );
  await event.publish();
  await event.finishRound();
  const { id } = event.facts.awards.where('divisionId', event.team('A').divisionId)[0];
  for (const name of 'AZ') await adjust(event, name);
  await event.run(renameAward, id, { title: 'Gold' });
  await event.run(workClock, { action: 'add-time', seconds: 60 });
  await event.run(revealAwards, { awardIds: [id], revealed: true });
  expect((await event.history({ limit: 5 })).map(({ state }) => state)).toEqual([
    ...Array(4).fill('undoable'),
    'blocked',
  ]);
});

it('names the latest step that still stands as what is in the way', async () => {
  const event = await MemoryEvent.create(['A', 'B']);
  await event.changeTeam('A', { name: 'C' });
  const renameOn = async () => {
    for (const [was, name] of ['CD', 'DE', 'EF']) await event.changeTeam(was, { name });
    await event.undo();
  };
  expect(await obstacleAfter(event, renameOn)).toContain('“Renamed D to E');
});
