import { workClock } from '../../commands/clock/work-clock';
import { publishRounds } from '../../commands/play/rounds';
import { callWave } from '../../commands/play/seating';
import { changeTable, setTableLimit } from '../../commands/play/tables-in-use';
import { MemoryEvent } from '../../testing/memory-event';
import { expectRefusal } from '../../testing/refused';
import { enterWave, latestRound, places, teamsNamed } from '../../testing/seated';

async function crowded(teams: Parameters<typeof MemoryEvent.create>[0], limit: number) {
  const event = await MemoryEvent.create(teams);
  await event.run(setTableLimit, { limit });
  return event;
}

it('plays five matches at two tables in three waves, and makes no more tables', async () => {
  const event = await crowded(teamsNamed(10), 2);
  await event.addTeams([{ name: 'Late' }]);
  await event.publish();
  expect(places(event)).toEqual(['1:1', '1:2', '2:1', '2:2', '3:1']);
  expect(event.desk().tables.filter(({ inUse }) => inUse)).toHaveLength(2);
});

it('gives a phone a match only once its wave is called, with a clock of its own', async () => {
  const event = await crowded(teamsNamed(4), 1);
  const roundIds = await event.publish();
  await event.run(workClock, { action: 'start' });
  const phone = event.phone();
  expect(phone.view().matches).toMatchObject([{ wave: 1 }]);

  await event.run(callWave, { roundIds, wave: 2 });
  expect(phone.view().matches).toMatchObject([
    { wave: 1, clock: { runningSince: expect.any(Number) } },
    { wave: 2, clock: { duration: 18 * 60_000, spent: 0, runningSince: null } },
  ]);
  const [{ id: divisionId }] = event.desk().divisions;
  const shown = event.view('public/{slug}/{divisionId}/round', { divisionId });
  expect(shown).toMatchObject({ wave: 2, waves: 2, matches: [{ wave: 1 }, { wave: 2 }] });
});

it('calls a wave once when two desks ask, and never skips one', async () => {
  const event = await crowded(teamsNamed(6), 1);
  const roundIds = await event.publish();
  const call = (wave: number) => event.run(callWave, { roundIds, wave });
  await expectRefusal(call(3), 'conflict', 'Wave 2 must be called before wave 3.');
  await call(2);
  await event.run(workClock, { action: 'start' });
  await call(2);
  expect(latestRound(event)).toMatchObject({ wave: 2, clock: { runningSince: expect.any(Number) } });
});

it('will not publish the next round while a wave waits', async () => {
  const event = await crowded(teamsNamed(4), 1);
  const first = await event.publish();
  await enterWave(event, 1);
  const roundIds = await event.draft();
  await expectRefusal(event.run(publishRounds, { roundIds }), 'conflict', /still has a wave/);
  await event.run(callWave, { roundIds: first, wave: 2 });
  await event.run(publishRounds, { roundIds });
});

it('shares the waves among divisions, even when they are drafted one after the other', async () => {
  const event = await crowded(
    teamsNamed(12).map((name, index) => ({ name, division: index < 6 ? 'Junior' : 'Senior' })),
    3,
  );
  for (const round of event.nextRounds().rounds) await event.draft({ rounds: [round] });
  expect(places(event)).toEqual(['1:1', '1:2', '1:3', '2:1', '2:2', '2:3']);
});

it('seats a draft again when the limit changes, and keeps the codes of tables put back', async () => {
  const event = await MemoryEvent.create(teamsNamed(8));
  const { tables } = event.desk();
  await event.draft();
  await event.run(setTableLimit, { limit: 2 });
  expect(places(event)).toEqual(['1:1', '1:2', '2:1', '2:2']);
  await event.run(setTableLimit, { limit: null });
  expect(places(event)).toEqual(['1:1', '1:2', '1:3', '1:4']);
  expect(event.desk().tables).toEqual(tables);
});

describe('a table that goes out of use', () => {
  const takeOut = (event, number: number) =>
    event.run(changeTable, event.desk().tables[number - 1].id, { inUse: false });

  it.each([
    ['a new table', null, ['1:2', '1:3']],
    ['a later wave, where tables are limited', 2, ['1:2', '2:2']],
  ])('hands a match that has not begun to %s', async (_where, limit, expected) => {
    const event = await crowded(teamsNamed(4), limit);
    await event.publish();
    await takeOut(event, 1);
    expect(places(event)).toEqual(expected);
  });

  it('keeps a match that has begun, and says so', async () => {
    const event = await crowded(teamsNamed(4), 2);
    await event.publish();
    const phone = event.phone();
    await phone.send(event.tapped(phone.newSheet(), 'a'));
    await takeOut(event, 1);
    expect(places(event)).toEqual(['1:1', '1:2']);
    expect(latestRound(event).brokenRules).toMatchObject([{ message: 'Table 1 is out of use.' }]);
    await expectRefusal(takeOut(event, 2), 'conflict', /last one in use/);
  });
});
