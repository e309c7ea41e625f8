import { randomUUID } from 'node:crypto';
import { tapped } from '../support/test-event';
import { useServer } from '../support/test-server';

const server = useServer();

async function table() {
  const event = await server.event(['Ants', 'Bees', 'Cranes', 'Doves']);
  await event.publish();
  const phone = await event.phone();
  const sheet = await phone.newSheet();
  const match = async () => (await event.floor()).matches.find(({ id }) => id === sheet.matchId);
  const enter = (body) => event.send('POST', `matches/${sheet.matchId}/results`, body);
  const settle = (sheetId) => event.ok('POST', `matches/${sheet.matchId}/review`, { sheetId });
  return { event, phone, sheet, match, enter, settle };
}

const played = (a, b) => ({ kind: 'played', points: { a, b } });
const entries = (...facts) => facts.map((fact, at) => ({ id: randomUUID(), at, ...fact }));

it('counts a sheet once, however often and in whatever order it arrives', async () => {
  const { phone, sheet, match } = await table();
  const early = tapped(sheet, 'a');
  const whole = tapped(early, 'b', 'a', 'submit');
  const answers = await Promise.all([whole, early, whole, early].map(phone.send));
  expect(answers.map(({ status }) => status)).toEqual([200, 200, 200, 200]);
  expect((await phone.send(early)).body).toEqual({ length: whole.entries.length });
  expect(await match()).toMatchObject({ result: played(20, 10), revision: 1, doubts: [] });
});

it('counts a game that is tapped after the buzzer', async () => {
  const { event, phone, sheet, match } = await table();
  await event.ok('POST', 'clock', { action: 'start' });
  await event.ok('POST', 'clock', { action: 'add-time', seconds: -18 * 60 - 10 });
  const level = tapped(sheet, 'a', 'b', 'tie');
  const whole = tapped(level, 'a', 'submit');
  await phone.send({
    ...whole,
    entries: whole.entries.map((entry, index) => ({
      ...entry,
      clock: index < level.entries.length ? 200 : -10,
    })),
  });
  expect(await match()).toMatchObject({ result: played(25, 15), doubts: [] });
});

const trick = (team) => ({ type: 'move', move: { type: 'trick', team } });
it.each([
  ['a tie', [{ type: 'end', outcome: 'tie', points: { a: 5, b: 5 } }]],
  ['seven tricks', [...[...'abababa'].map(trick), { type: 'end', outcome: 'a', points: { a: 10, b: 0 } }]],
])('stores %s in Play the Dates for review, and does not count it', async (_, facts) => {
  const { event, phone, sheet, match } = await table();
  const first = tapped(sheet, 'a');
  const rest = entries({ type: 'start', ruleSet: 'tournament/play-the-dates', first: 'a' }, ...facts, {
    type: 'submit',
  });
  expect((await phone.send({ ...first, entries: [...first.entries, ...rest] })).status).toBe(200);
  expect(await match()).toMatchObject({
    result: null,
    doubts: [{ kind: 'broken', message: expect.stringMatching(/tie|trick|over/i) }],
  });
  expect((await event.standings()).map(({ points }) => points)).toEqual([0, 0, 0, 0]);
});

it('counts one of two rival sheets, and the other once the desk picks it', async () => {
  const { phone, sheet, match, settle } = await table();
  const rival = tapped({ ...sheet, id: 'rival' }, 'b', 'submit');
  await phone.send(tapped(sheet, 'a', 'submit'));
  await phone.send(rival);
  expect(await match()).toMatchObject({ result: played(10, 0), doubts: [{ kind: 'rival' }] });
  await settle('rival');
  expect(await match()).toMatchObject({ result: played(0, 10), doubts: [] });
});

it('keeps both copies of a sheet that went two ways', async () => {
  const { event, phone, sheet, match } = await table();
  const stem = tapped(sheet, 'a');
  const [one, other] = [tapped(stem, 'a'), tapped(stem, 'b')];
  for (const copy of [one, other, tapped(other, 'b'), one]) await phone.send(copy);
  const { sheets } = await event.ok('GET', `matches/${sheet.matchId}/sheets`);
  expect(sheets.map((stored) => stored.entries.length)).toEqual([4, 6]);
  expect((await match()).doubts).toHaveLength(1);
});

it('lets paper beat a phone, which makes a noise only if it disagrees', async () => {
  const { phone, sheet, match, enter, settle } = await table();
  await enter({ revision: 0, ending: played(10, 10) });
  const agreeing = tapped(sheet, 'a', 'b', 'submit');
  await phone.send(agreeing);
  expect((await match()).doubts).toEqual([]);

  const differing = tapped(agreeing, 'undo', 'a', 'submit');
  await phone.send(differing);
  expect(await match()).toMatchObject({ result: played(10, 10), doubts: [{ kind: 'disagrees' }] });
  await settle(null);
  await phone.send(tapped(differing, { kind: 'rate', side: 'a', rating: { teamwork: 5 } }));
  expect(await match()).toMatchObject({ result: played(10, 10), doubts: [], rated: true });
});

it.each([
  [{ revision: 1, ending: played(15, 10), reason: 'Why' }, /multiples of 5/],
  [{ revision: 1, ending: played(20, 10) }, /reason/],
  [{ revision: 0, ending: played(20, 10), reason: 'Why' }, /changed while you were looking/],
])('keeps a result against %j', async (body, cause) => {
  const { match, enter } = await table();
  await enter({ revision: 0, ending: played(30, 10) });
  expect((await enter(body)).body.message).toMatch(cause);
  expect((await match()).result).toMatchObject(played(30, 10));
});

it('gives the team that came to a forfeit the typical winning score', async () => {
  const { event, sheet, enter } = await table();
  await enter({ revision: 0, ending: { kind: 'forfeit', absent: 'a' } });
  await event.finishRound();
  const rows = await event.standings();
  expect(
    [sheet.teams.a, sheet.teams.b].map(({ name }) => rows.find(({ team }) => team === name)),
  ).toMatchObject([
    { points: 0, losses: 1 },
    { points: 30, wins: 1 },
  ]);
});

it('refuses a sheet for its table, shape or size, and stores none of it', async () => {
  const { event, phone, sheet } = await table();
  const long = { ...sheet, entries: entries(...Array(2001).fill({ type: 'undo' })) };
  const answers = [
    await (await event.phone(2)).send(sheet),
    await phone.send({ ...sheet, toss: 'c' }),
    await phone.send(long),
  ];
  expect(answers.map(({ status, body }) => `${status} ${body.message}`)).toEqual([
    expect.stringMatching(/^403 .*another table/),
    expect.stringMatching(/^400 Toss/),
    expect.stringMatching(/^413 .*2,000/),
  ]);
  expect((await phone.view()).lengths).toEqual({});
});

it('keeps a sheet for an unknown match, and counts it for the same teams whichever way round', async () => {
  const { event, phone, sheet, match } = await table();
  const stray = tapped(
    { ...sheet, matchId: 'gone', teams: { a: sheet.teams.b, b: sheet.teams.a } },
    'a',
    'a',
    'b',
    'submit',
  );
  await phone.send(stray);
  expect((await event.floor()).strays).toMatchObject([{ matchId: sheet.matchId }]);
  await event.ok('POST', `sheets/${stray.id}/review`, { matchId: sheet.matchId });
  expect((await event.floor()).strays).toEqual([]);
  expect((await match()).result).toMatchObject(played(10, 20));
});
