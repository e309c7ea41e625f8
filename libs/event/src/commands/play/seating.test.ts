import { takeOver } from '@plunge/scoresheet';
import { scorerOf } from '../../queries/play/scorer';
import { MemoryEvent } from '../../testing/memory-event';
import { expectRefusal } from '../../testing/refused';
import { places, teamsNamed } from '../../testing/seated';
import { addMonitors } from './monitors';
import { fixTable } from './requests';
import { publishRounds, swapTeams } from './rounds';
import { placingOf } from './seat-drafts';
import { callWave, moveMatch } from './seating';
import { addSpareTables } from './tables';
import { setTableLimit } from './tables-in-use';

/** Table 1 is a game into its match, which moves to the spare table 3. */
async function moved() {
  const event = await MemoryEvent.create(teamsNamed(4));
  await event.run(addSpareTables, { count: 1 });
  await event.run(addMonitors, {
    monitors: ['First', 'Second', 'Third'].map((name) => ({ name, schools: [] })),
  });
  await event.publish();
  const [old, spare] = [event.phone(1), event.phone(3)];
  const sheet = event.tapped(old.newSheet(), 'a');
  const { tables } = event.desk();
  const move = (table: number) => event.run(moveMatch, sheet.matchId, { tableId: tables[table - 1].id });
  const outcome = () => {
    const { facts } = event;
    const match = facts.matches.get(sheet.matchId);
    return { ...match, scorer: facts.monitors.get(scorerOf(facts, match).monitorId)?.name };
  };
  return { event, old, spare, sheet, move, outcome };
}

it("takes a sheet that the old table's phone first sends after two moves, and credits its monitor", async () => {
  const { event, old, sheet, move, outcome } = await moved();
  await move(3);
  await move(2);
  await old.send(event.tapped(sheet, 'a', 'submit'));
  expect(outcome()).toMatchObject({ result: { points: { a: 20, b: 0 } }, doubts: [], scorer: 'First' });
});

it("tells the old table where its match went, and lets the new table's phone take over", async () => {
  const { event, old, spare, sheet, move, outcome } = await moved();
  await old.send(sheet);
  await move(3);
  expect(old.view()).toMatchObject({ moved: [{ table: 3 }], matches: [{ id: sheet.matchId }] });

  const [{ sheet: held }] = spare.view().matches;
  await spare.send(event.tapped(takeOver(held, 'second-phone'), 'b', 'submit'));
  expect(outcome()).toMatchObject({
    result: { points: { a: 10, b: 10 } },
    doubts: [],
    scorer: 'Third',
  });
  expect(old.view().moved).toEqual([]);
});

it('puts the match in review if both phones go on scoring', async () => {
  const { event, old, spare, sheet, move, outcome } = await moved();
  await old.send(sheet);
  await move(3);
  await spare.send(event.tapped(takeOver(sheet, 'another-phone'), 'b'));
  await old.send(event.tapped(sheet, 'a'));
  expect(outcome().doubts).toMatchObject([{ kind: 'rival' }]);
});

it("still takes the new table's sheet once the move has been undone", async () => {
  const { event, spare, sheet, move } = await moved();
  await move(3);
  await event.undo();
  expect(places(event)).toEqual(['1:1', '1:2']);
  await spare.send(sheet);
  expect(event.facts.sheets.all.map(({ id }) => id)).toEqual([sheet.id]);
});

it('refuses a sheet from a table that never had the match', async () => {
  const { event, sheet, move } = await moved();
  await move(3);
  await expectRefusal(event.phone(2).send(sheet), 'forbidden');
});

it('swaps two matches when the table is taken, and moves no finished one', async () => {
  const { event, sheet, move } = await moved();
  const before = event.floor().matches.map(({ id }) => id);
  await move(2);
  expect(event.floor().matches.map(({ id }) => id)).toEqual(before.toReversed());
  await event.finishRound();
  const tableId = event.desk().tables[2].id;
  await expectRefusal(
    event.run(moveMatch, sheet.matchId, { tableId }),
    'conflict',
    'That match is finished.',
  );
});

it.each(['swap', 'move'])("does not publish a draft after another organizer's unseen %s", async (edit) => {
  const event = await MemoryEvent.create(teamsNamed(4));
  const roundIds = await event.draft();
  const [one, other] = event.floor().matches;
  const seen = [one, other].map(({ id, tableId, wave }) => ({ matchId: id, tableId, wave }));
  const { placings } =
    edit === 'swap'
      ? await event.run(swapTeams, roundIds[0], { teamIds: [one.a, other.a] })
      : await event.run(moveMatch, one.id, { tableId: other.tableId });
  await expectRefusal(event.run(publishRounds, { roundIds, seen }), 'conflict', /has been changed/);
  await event.run(publishRounds, { roundIds, seen: placings });
});

describe('a drafted match that moves to another wave at the same table', () => {
  async function movedToWaveOne() {
    const event = await MemoryEvent.create(teamsNamed(4));
    await event.run(setTableLimit, { limit: 1 });
    const roundIds = await event.draft();
    const seen = event.floor().matches.map(placingOf);
    const [first, second] = seen;
    const { placings } = await event.run(moveMatch, second.matchId, { tableId: first.tableId, wave: 1 });
    return { event, roundIds, seen, placings };
  }

  it('changes waves with the match that was there', async () => {
    const { event, seen } = await movedToWaveOne();
    expect(event.floor().matches).toMatchObject([
      { id: seen[1].matchId, wave: 1 },
      { id: seen[0].matchId, wave: 2 },
    ]);
  });

  it('is not published by an organizer who has not seen the move', async () => {
    const { event, roundIds, seen, placings } = await movedToWaveOne();
    await expectRefusal(event.run(publishRounds, { roundIds, seen }), 'conflict', /has been changed/);
    await event.run(publishRounds, { roundIds, seen: placings });
  });
});

it('sends no match to a table that is out of use, to a wave that is over, or past the next new wave', async () => {
  const event = await MemoryEvent.create(teamsNamed(4));
  await event.run(setTableLimit, { limit: 1 });
  const roundIds = await event.draft();
  await expectRefusal(event.run(callWave, { roundIds, wave: 2 }), 'conflict', /Publish the round/);
  await event.publish();
  await event.run(callWave, { roundIds, wave: 2 });
  await expectRefusal(event.run(callWave, { roundIds, wave: 3 }), 'conflict', /no match in wave 3/);
  const { id, a, tableId } = event.floor().matches.find(({ wave }) => wave === 2);
  const unused = event.desk().tables.find(({ inUse }) => !inUse).id;
  await expectRefusal(event.run(moveMatch, id, { tableId: unused }), 'conflict', /out of use/);
  await expectRefusal(event.run(fixTable, a, { tableId: unused }), 'conflict', /out of use/);
  await expectRefusal(event.run(moveMatch, id, { tableId, wave: 1 }), 'conflict', /Wave 1 is over/);
  await expectRefusal(event.run(moveMatch, id, { tableId, wave: 4 }), 'bad-input', /is wave 3/);
});
