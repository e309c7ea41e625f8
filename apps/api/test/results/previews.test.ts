import { StagedEvent } from '../support/staged-event';
import { tapped } from '../support/test-event';
import { useServer } from '../support/test-server';

const server = useServer();
const staged = async (teams: string, ...plans) => StagedEvent.of(await server.event([...teams]), plans);
const live = async (day) => (await day.matches()).filter(({ result }) => !result).map(({ pair }) => pair);

async function phoneOf(day, one, other) {
  const { tableId, sideOf } = await day.match(one, other);
  const phone = await day.event.phone(
    (await day.event.desk()).tables.find(({ id }) => id === tableId).number,
  );
  return { phone, sheet: await phone.newSheet(), sideOf };
}

describe.each([
  ['removing the result', 'results', ({ revision }) => ({ revision, ending: null, reason: 'Why' })],
  ['a void and replay', 'replay', ({ revision }) => ({ revision, reason: 'Why' })],
  ['counting no sheet', 'review', () => ({ sheetId: null })],
])('%s of a semi-final', (_, route, bodyOf) => {
  async function inTheFinal() {
    const day = await staged('ABCD', { kind: 'single-elimination' });
    await day.event.publish();
    const { phone, sheet, sideOf } = await phoneOf(day, 'A', 'D');
    if (route === 'review') await phone.send(tapped(sheet, sideOf('A'), 'submit'));
    await day.event.finishRound();
    await day.event.publish();
    const match = await day.match('A', 'D');
    const send = (more = {}, preview = '') =>
      day.event.send('POST', `matches/${match.id}/${route}${preview}`, { ...bodyOf(match), ...more });
    return { day, send, preview: async (more?) => (await send(more, '/preview')).body };
  }

  it('names the running final, and is saved only with a replay from there', async () => {
    const { day, send, preview } = await inTheFinal();
    expect(await preview()).toMatchObject({
      needsChoice: true,
      canStand: false,
      matches: [expect.stringMatching(/^[AD] against [AD] in round 1 will (have no result|be played again)/)],
      brackets: [
        expect.stringMatching(/gone on from it.* A would be in two matches/),
        expect.stringMatching(/^A replay sets these aside.*Final \([AB] against [AB], not finished\)/),
      ],
    });
    for (const bracket of [undefined, 'stand']) expect((await send({ bracket })).status).toBe(409);
    expect(await live(day)).toEqual(['AB']);

    const { key } = await preview({ bracket: 'replay' });
    expect((await send({ bracket: 'replay', previewKey: key })).status).toBe(204);
    expect(await live(day)).toEqual(['AD']);
    await day.enter('D 30–10 A');
    await day.play();
    expect(await day.places()).toBe('1 B, 2 D, 3 A, 3 C');
  });

  it('may let a finished final stand, but not on a preview from before it finished', async () => {
    const { day, send, preview } = await inTheFinal();
    const { key } = await preview({ bracket: 'replay' });
    await day.enter('A 20–20 B');
    expect((await send({ bracket: 'replay', previewKey: key })).body.message).toMatch(
      /has changed since you looked/,
    );
    expect(await preview()).toMatchObject({ needsChoice: true, canStand: true });
    expect((await send({ bracket: 'stand' })).status).toBe(204);
    expect([await live(day), await day.pairs(2)]).toEqual([['AD'], 'AB']);
  });
});

it.each([
  ['results', ({ revision }) => ({ revision, ending: { kind: 'forfeit', absent: 'a' }, reason: 'Why' })],
  ['results', ({ revision }) => ({ revision, ending: null, reason: 'Why' })],
  ['replay', ({ revision }) => ({ revision, reason: 'Why' })],
  ['adjustments', ({ b }) => ({ teamId: b, points: 25, reason: 'Why' })],
])(
  'saves on a preview through taps, but not once another result has changed it (%s %#)',
  async (route, bodyOf) => {
    const day = await staged('ABCD', { kind: 'round-robin' });
    const { event } = day;
    await event.publish();
    const [first, second] = await day.matches();
    const points = { a: 30, b: 10 };
    await event.ok('POST', `matches/${first.id}/results`, {
      revision: 0,
      ending: { kind: 'played', points },
    });
    const path = route === 'adjustments' ? route : `matches/${first.id}/${route}`;
    const body = bodyOf({ ...first, revision: 1 });
    const keyNow = async () => (await event.ok('POST', `${path}/preview`, body)).key;
    const previewKey = await keyNow();

    const { phone, sheet } = await phoneOf(day, ...second.pair);
    const begun = tapped(sheet, 'a', 'a');
    await phone.send(begun);
    expect(await keyNow()).toBe(previewKey);
    await phone.send(tapped(begun, 'submit'));
    const before = await event.standings();
    expect((await event.send('POST', path, { ...body, previewKey })).status).toBe(409);
    expect(await event.standings()).toEqual(before);
    await event.ok('POST', path, { ...body, previewKey: await keyNow() });
    expect(await event.standings()).not.toEqual(before);
  },
);

it('names the stage of each row where points are carried over', async () => {
  const day = await staged(
    'ABCD',
    { kind: 'swiss', plannedRounds: 1, name: 'Morning' },
    { kind: 'round-robin', carryOver: true, name: 'Afternoon' },
  );
  await day.play(2);
  const [{ pair }] = await day.matches();
  const { standings } = await day.enter(`${pair[0]} 50–10 ${pair[1]}`, { preview: true });
  const { id } = await day.event.team(pair[0]);
  expect(standings.filter(({ teamId }) => teamId === id).map(({ stage }) => stage)).toEqual([
    'Morning',
    'Afternoon',
  ]);
});

it("previews a ruling for a rival sheet or a stray, and the table's score behind a desk result", async () => {
  const day = await staged('AB', { kind: 'swiss' });
  const { event } = day;
  await event.publish();
  const { phone, sheet } = await phoneOf(day, 'A', 'B');
  const rival = tapped({ ...sheet, id: 'rival' }, 'b', 'b', 'submit');
  const stray = tapped({ ...sheet, id: 'stray', matchId: 'gone' }, 'a', 'a', 'a', 'submit');
  for (const each of [tapped(sheet, 'a', 'submit'), rival, stray]) await phone.send(each);
  const match = `matches/${sheet.matchId}`;
  const shown = async (path, body) => (await event.ok('POST', `${path}/preview`, body)).matches.join();

  const before = await event.floor();
  expect(await shown(`${match}/review`, { sheetId: 'rival' })).toMatch(/will count as 0–20\.$/);
  expect(await shown('sheets/stray/review', { matchId: sheet.matchId })).toMatch(/will count as 30–0\.$/);
  expect(await event.floor()).toEqual(before);
  await event.ok('POST', `${match}/results`, { revision: 1, ending: { kind: 'void' }, reason: 'Why' });
  expect(await shown(`${match}/results`, { revision: 2, ending: null })).toMatch(/will count as 10–0\.$/);
});

it('does not replay from a clash whose later match has finished since it was shown', async () => {
  const day = await staged('ABCD', { kind: 'single-elimination' });
  await day.play(1);
  await day.event.publish();
  await day.enter('D 30–10 A');
  const [{ id, clash }] = await day.stages();
  expect((await day.enter('A 30–10 B', { preview: true })).needsChoice).toBe(false);
  await day.enter('A 30–10 B');
  expect(
    (await day.event.send('POST', `stages/${id}/clash`, { key: clash.key, choice: 'replay' })).status,
  ).toBe(409);
});

it('gives only the final places that are settled', async () => {
  const day = await staged('ABCD', { kind: 'single-elimination' });
  await day.event.publish();
  expect((await day.enter('A 30–10 D', { preview: true })).brackets.join()).not.toMatch(/will finish/);
  await day.event.finishRound();
  await day.play();
  expect((await day.enter('B 30–10 A', { preview: true })).brackets).toEqual([
    expect.stringMatching(/^B will finish first/),
    expect.stringMatching(/^A will finish second/),
  ]);
  const { brackets } = await day.enter('D 30–10 A', { preview: true, bracket: 'replay' });
  expect(brackets.at(-1)).toMatch(/^First place in .* will be open again/);
});
