import { matchSheets } from '../../queries/results/match-sheets';
import { MemoryEvent } from '../../testing/memory-event';
import { expectRefusal, refusalOf } from '../../testing/refused';
import { workClock } from '../clock/work-clock';
import { enterResult } from './corrections';
import { settleReview, settleStray } from './rulings';

async function table() {
  const event = await MemoryEvent.create(['Ants', 'Bees', 'Cranes', 'Doves']);
  await event.publish();
  const phone = event.phone();
  const sheet = phone.newSheet();
  const match = () => event.floor().matches.find(({ id }) => id === sheet.matchId);
  const enter = (body) => event.correct(enterResult(sheet.matchId, body));
  const settle = (sheetId) => event.correct(settleReview(sheet.matchId, { sheetId }));
  return { event, phone, sheet, match, enter, settle };
}

const played = (a, b) => ({ kind: 'played', points: { a, b } });
const entries = (...facts) => facts.map((fact, at) => ({ id: `entry${at}`, at, ...fact }));

it('counts a sheet once, however often and in whatever order it arrives', async () => {
  const { event, phone, sheet, match } = await table();
  const early = event.tapped(sheet, 'a');
  const whole = event.tapped(early, 'b', 'a', 'submit');
  for (const copy of [whole, early, whole, early]) await phone.send(copy);
  expect(await phone.send(early)).toEqual({ length: whole.entries.length });
  expect(match()).toMatchObject({ result: played(20, 10), revision: 1, doubts: [] });
});

it('counts a game that is tapped after the buzzer', async () => {
  const { event, phone, sheet, match } = await table();
  await event.run(workClock, { action: 'start' });
  await event.run(workClock, { action: 'add-time', seconds: -18 * 60 - 10 });
  const level = event.tapped(sheet, 'a', 'b', 'tie');
  const whole = event.tapped(level, 'a', 'submit');
  await phone.send({
    ...whole,
    entries: whole.entries.map((entry, index) => ({
      ...entry,
      clock: index < level.entries.length ? 200 : -10,
    })),
  });
  expect(match()).toMatchObject({ result: played(25, 15), doubts: [] });
});

const trick = (team) => ({ type: 'move', move: { type: 'trick', team } });
it.each([
  ['a tie', [{ type: 'end', outcome: 'tie', points: { a: 5, b: 5 } }]],
  ['seven tricks', [...[...'abababa'].map(trick), { type: 'end', outcome: 'a', points: { a: 10, b: 0 } }]],
])('stores %s in Play the Dates for review, and does not count it', async (_, facts) => {
  const { event, phone, sheet, match } = await table();
  const first = event.tapped(sheet, 'a');
  const rest = entries({ type: 'start', ruleSet: 'tournament/play-the-dates', first: 'a' }, ...facts, {
    type: 'submit',
  });
  await phone.send({ ...first, entries: [...first.entries, ...rest] });
  expect(match()).toMatchObject({
    result: null,
    doubts: [{ kind: 'broken', message: expect.stringMatching(/tie|trick|over/i) }],
  });
  expect(event.standings().map(({ points }) => points)).toEqual([0, 0, 0, 0]);
});

it('counts one of two rival sheets, and the other once the desk picks it', async () => {
  const { event, phone, sheet, match, settle } = await table();
  const rival = event.tapped({ ...sheet, id: 'rival' }, 'b', 'submit');
  await phone.send(event.tapped(sheet, 'a', 'submit'));
  await phone.send(rival);
  expect(match()).toMatchObject({ result: played(10, 0), doubts: [{ kind: 'rival' }] });
  await settle('rival');
  expect(match()).toMatchObject({ result: played(0, 10), doubts: [] });
});

it('keeps both copies of a sheet that went two ways', async () => {
  const { event, phone, sheet, match } = await table();
  const stem = event.tapped(sheet, 'a');
  const [one, other] = [event.tapped(stem, 'a'), event.tapped(stem, 'b')];
  for (const copy of [one, other, event.tapped(other, 'b'), one]) await phone.send(copy);
  const { sheets } = matchSheets(event.facts, sheet.matchId);
  expect(sheets.map((stored) => stored.entries.length)).toEqual([4, 6]);
  expect(match().doubts).toHaveLength(1);
});

it('lets paper beat a phone, which makes a noise only if it disagrees', async () => {
  const { event, phone, sheet, match, enter, settle } = await table();
  await enter({ revision: 0, ending: played(10, 10) });
  const agreeing = event.tapped(sheet, 'a', 'b', 'submit');
  await phone.send(agreeing);
  expect(match().doubts).toEqual([]);

  const differing = event.tapped(agreeing, 'undo', 'a', 'submit');
  await phone.send(differing);
  expect(match()).toMatchObject({ result: played(10, 10), doubts: [{ kind: 'disagrees' }] });
  await settle(null);
  await phone.send(event.tapped(differing, { kind: 'rate', side: 'a', rating: { teamwork: 5 } }));
  expect(match()).toMatchObject({ result: played(10, 10), doubts: [], rated: true });
});

it.each([
  [{ revision: 1, ending: played(20, 10) }, /reason/],
  [{ revision: 0, ending: played(20, 10), reason: 'Why' }, /changed while you were looking/],
])('keeps a result against %j', async (body, cause) => {
  const { match, enter } = await table();
  await enter({ revision: 0, ending: played(30, 10) });
  expect((await refusalOf(enter(body))).message).toMatch(cause);
  expect(match().result).toMatchObject(played(30, 10));
});

it('gives the team that came to a forfeit the typical winning score', async () => {
  const { event, sheet, enter } = await table();
  await enter({ revision: 0, ending: { kind: 'forfeit', absent: 'a' } });
  await event.finishRound();
  const rows = event.standings();
  expect(
    [sheet.teams.a, sheet.teams.b].map(({ name }) => rows.find(({ team }) => team === name)),
  ).toMatchObject([
    { points: 0, losses: 1 },
    { points: 30, wins: 1 },
  ]);
});

it('keeps a sheet for an unknown match, and counts it for the same teams whichever way round', async () => {
  const { event, phone, sheet, match } = await table();
  const stray = event.tapped(
    { ...sheet, matchId: 'gone', teams: { a: sheet.teams.b, b: sheet.teams.a } },
    'a',
    'a',
    'b',
    'submit',
  );
  await phone.send(stray);
  expect(event.floor().strays).toMatchObject([{ matchId: sheet.matchId }]);
  await event.correct(settleStray(stray.id, { matchId: sheet.matchId }));
  expect(event.floor().strays).toEqual([]);
  expect(match().result).toMatchObject(played(10, 20));
});

it("refuses another table's sheet, and stores none of it", async () => {
  const { event, phone, sheet } = await table();
  await expectRefusal(event.phone(2).send(sheet), 'forbidden', /another table/);
  expect(event.facts.sheets.all).toEqual([]);

  await phone.send(sheet);
  await expectRefusal(event.phone(2).send(event.tapped(sheet, 'a')), 'forbidden', /another table/);
  expect(phone.view().lengths).toEqual({ [sheet.id]: 0 });
});
