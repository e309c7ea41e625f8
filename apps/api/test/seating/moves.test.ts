import { scorerOf } from '@plunge/event';
import { takeOver } from '@plunge/scoresheet';
import { Database } from '../../src/storage/database/database';
import { tapped } from '../support/test-event';
import { useServer } from '../support/test-server';
import { places, teamsNamed } from './seated';

const server = useServer();

/** Table 1 is a game into its match, which moves to the spare table 3. */
async function moved() {
  const event = await server.event(teamsNamed(4));
  await event.ok('POST', 'tables', { count: 1 });
  await event.ok('POST', 'monitors', {
    monitors: ['First', 'Second', 'Third'].map((name) => ({ name, schools: [] })),
  });
  await event.publish();
  const [old, spare] = [await event.phone(1), await event.phone(3)];
  const sheet = tapped(await old.newSheet(), 'a');
  const { tables } = await event.desk();
  const move = (table: number) =>
    event.ok('POST', `matches/${sheet.matchId}/move`, { tableId: tables[table - 1].id });
  const outcome = async () => {
    const facts = await server.server.app.get(Database).facts(event.id);
    const match = facts.matches.get(sheet.matchId);
    return { ...match, scorer: facts.monitors.get(scorerOf(facts, match).monitorId)?.name };
  };
  return { event, old, spare, sheet, move, outcome };
}

it("takes a sheet that the old table's phone first sends after two moves, and credits its monitor", async () => {
  const { old, sheet, move, outcome } = await moved();
  await move(3);
  await move(2);
  expect((await old.send(tapped(sheet, 'a', 'submit'))).status).toBe(200);
  expect(await outcome()).toMatchObject({ result: { points: { a: 20, b: 0 } }, doubts: [], scorer: 'First' });
});

it("tells the old table where its match went, and lets the new table's phone take over", async () => {
  const { old, spare, sheet, move, outcome } = await moved();
  await old.send(sheet);
  await move(3);
  expect(await old.view()).toMatchObject({ moved: [{ table: 3 }], matches: [{ id: sheet.matchId }] });

  const [{ sheet: held }] = (await spare.view()).matches;
  await spare.send(tapped(takeOver(held, 'second-phone'), 'b', 'submit'));
  expect(await outcome()).toMatchObject({
    result: { points: { a: 10, b: 10 } },
    doubts: [],
    scorer: 'Third',
  });
  expect((await old.view()).moved).toEqual([]);
});

it('puts the match in review if both phones go on scoring', async () => {
  const { old, spare, sheet, move, outcome } = await moved();
  await old.send(sheet);
  await move(3);
  await spare.send(tapped(takeOver(sheet, 'another-phone'), 'b'));
  expect((await old.send(tapped(sheet, 'a'))).status).toBe(200);
  expect((await outcome()).doubts).toMatchObject([{ kind: 'rival' }]);
});

it("still takes the new table's sheet once the move has been undone", async () => {
  const { event, spare, sheet, move } = await moved();
  await move(3);
  const { actions } = await event.ok('GET', 'history');
  await event.ok('POST', `history/${actions[0].id}/undo`);
  expect(await places(event)).toEqual(['1:1', '1:2']);
  expect((await spare.send(sheet)).status).toBe(200);
});

it('refuses a sheet from a table that never had the match', async () => {
  const { event, sheet, move } = await moved();
  await move(3);
  expect((await (await event.phone(2)).send(sheet)).status).toBe(403);
});

it('swaps two matches when the table is taken, and moves no finished one', async () => {
  const { event, sheet, move } = await moved();
  const before = (await event.floor()).matches.map(({ id }) => id);
  await move(2);
  expect((await event.floor()).matches.map(({ id }) => id)).toEqual(before.toReversed());
  await event.finishRound();
  const tableId = (await event.desk()).tables[2].id;
  expect((await event.send('POST', `matches/${sheet.matchId}/move`, { tableId })).body.message).toBe(
    'That match is finished.',
  );
});

it.each(['swap', 'move'])("does not publish a draft after another organizer's unseen %s", async (edit) => {
  const event = await server.event(teamsNamed(4));
  const roundIds = await event.draft();
  const [one, other] = (await event.floor()).matches;
  const seen = [one, other].map(({ id, tableId, wave }) => ({ matchId: id, tableId, wave }));
  const { placings } =
    edit === 'swap'
      ? await event.ok('POST', `rounds/${roundIds[0]}/swap`, { teamIds: [one.a, other.a] })
      : await event.ok('POST', `matches/${one.id}/move`, { tableId: other.tableId });
  expect((await event.send('POST', 'rounds/publish', { roundIds, seen })).body.message).toMatch(
    /has been changed/,
  );
  await event.ok('POST', 'rounds/publish', { roundIds, seen: placings });
});
