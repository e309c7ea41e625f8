import { MemoryEvent } from '../../testing/memory-event';
import { expectRefusal, refusalOf } from '../../testing/refused';
import { StagedEvent } from '../../testing/staged-event';
import { settleSeenClash } from '../play/settle-clash';
import { adjustPoints, enterResult, replayMatch } from './corrections';
import { settleReview, settleStray } from './rulings';

const live = (day) =>
  day
    .matches()
    .filter(({ result }) => !result)
    .map(({ pair }) => pair);

function phoneOf(day, one, other) {
  const { tableId, sideOf } = day.match(one, other);
  const phone = day.event.phone(day.event.desk().tables.find(({ id }) => id === tableId).number);
  return { phone, sheet: phone.newSheet(), sideOf };
}

describe.each([
  [
    'removing the result',
    false,
    ({ id, revision }) => enterResult(id, { revision, ending: null, reason: 'Why' }),
  ],
  ['a void and replay', false, ({ id, revision }) => replayMatch(id, { revision, reason: 'Why' })],
  ['counting no sheet', true, ({ id }) => settleReview(id, { sheetId: null })],
])('%s of a semi-final', (_, fromPhone, correctionOf) => {
  async function inTheFinal() {
    const day = await StagedEvent.create('ABCD', { kind: 'single-elimination' });
    await day.event.publish();
    const { phone, sheet, sideOf } = phoneOf(day, 'A', 'D');
    if (fromPhone) await phone.send(day.event.tapped(sheet, sideOf('A'), 'submit'));
    await day.event.finishRound();
    await day.event.publish();
    const correction = correctionOf(day.match('A', 'D'));
    return {
      day,
      save: (consent) => day.event.correct(correction, consent),
      preview: (consent?) => day.event.previewCorrection(correction, consent),
    };
  }

  it('names the running final, and is saved only with a replay from there', async () => {
    const { day, save, preview } = await inTheFinal();
    expect(await preview()).toMatchObject({
      needsChoice: true,
      canStand: false,
      matches: [expect.stringMatching(/^[AD] vs\. [AD] in round 1 will (have no result|be played again)/)],
      brackets: [
        expect.stringMatching(/continued from it.* A would be in two matches/),
        expect.stringMatching(/^A replay sets these aside.*Final \([AB] vs\. [AB], not finished\)/),
      ],
    });
    for (const bracket of [undefined, 'stand']) await expectRefusal(save({ bracket }), 'conflict');
    expect(live(day)).toEqual(['AB']);

    const { key } = await preview({ bracket: 'replay' });
    await save({ bracket: 'replay', previewKey: key });
    expect(live(day)).toEqual(['AD']);
    await day.enter('D 30–10 A');
    await day.play();
    expect(day.places()).toBe('1 B, 2 D, 3 A, 3 C');
  });

  it('may let a finished final stand, but not on a preview from before it finished', async () => {
    const { day, save, preview } = await inTheFinal();
    const { key } = await preview({ bracket: 'replay' });
    await day.enter('A 20–20 B');
    expect((await refusalOf(save({ bracket: 'replay', previewKey: key }))).message).toMatch(
      /is different from what you saw/,
    );
    expect(await preview()).toMatchObject({ needsChoice: true, canStand: true });
    await save({ bracket: 'stand' });
    expect([live(day), day.pairs(2)]).toEqual([['AD'], 'AB']);
  });
});

it.each([
  [
    'a forfeit',
    ({ id }) => enterResult(id, { revision: 1, ending: { kind: 'forfeit', absent: 'a' }, reason: 'Why' }),
  ],
  ['the removal of a result', ({ id }) => enterResult(id, { revision: 1, ending: null, reason: 'Why' })],
  ['a replay', ({ id }) => replayMatch(id, { revision: 1, reason: 'Why' })],
  ['an adjustment', ({ b }) => adjustPoints({ teamId: b, points: 25, reason: 'Why' })],
])(
  'saves %s on a preview through taps, but not once another result has changed it',
  async (_, correctionOf) => {
    const day = await StagedEvent.create('ABCD', { kind: 'round-robin' });
    const { event } = day;
    await event.publish();
    const [first, second] = day.matches();
    await event.correct(
      enterResult(first.id, { revision: 0, ending: { kind: 'played', points: { a: 30, b: 10 } } }),
    );
    const correction = correctionOf(first);
    const keyNow = async () => (await event.previewCorrection(correction)).key;
    const previewKey = await keyNow();

    const { phone, sheet } = phoneOf(day, ...second.pair);
    const begun = event.tapped(sheet, 'a', 'a');
    await phone.send(begun);
    expect(await keyNow()).toBe(previewKey);
    await phone.send(event.tapped(begun, 'submit'));
    const before = event.standings();
    await expectRefusal(event.correct(correction, { previewKey }), 'conflict');
    expect(event.standings()).toEqual(before);
    await event.correct(correction, { previewKey: await keyNow() });
    expect(event.standings()).not.toEqual(before);
  },
);

it('names the stage of each row where points are carried over', async () => {
  const day = await StagedEvent.create(
    'ABCD',
    { kind: 'swiss', plannedRounds: 1, name: 'Morning' },
    { kind: 'round-robin', carryOver: true, name: 'Afternoon' },
  );
  await day.play(2);
  const [{ pair }] = day.matches();
  const { standings } = await day.preview(`${pair[0]} 50–10 ${pair[1]}`);
  const { id } = day.event.team(pair[0]);
  expect(standings.filter(({ teamId }) => teamId === id).map(({ stage }) => stage)).toEqual([
    'Morning',
    'Afternoon',
  ]);
});

it("previews a ruling for a rival sheet or a stray, and the table's score behind a desk result", async () => {
  const day = await StagedEvent.create('AB', { kind: 'swiss' });
  const { event } = day;
  await event.publish();
  const { phone, sheet } = phoneOf(day, 'A', 'B');
  const rival = event.tapped({ ...sheet, id: 'rival' }, 'b', 'b', 'submit');
  const stray = event.tapped({ ...sheet, id: 'stray', matchId: 'gone' }, 'a', 'a', 'a', 'submit');
  for (const each of [event.tapped(sheet, 'a', 'submit'), rival, stray]) await phone.send(each);
  const { matchId } = sheet;
  const previewed = async (correction) => (await event.previewCorrection(correction)).matches.join();

  const before = event.floor();
  expect(await previewed(settleReview(matchId, { sheetId: 'rival' }))).toMatch(/will count as 0–20\.$/);
  expect(await previewed(settleStray('stray', { matchId }))).toMatch(/will count as 30–0\.$/);
  expect(event.floor()).toEqual(before);
  await event.correct(enterResult(matchId, { revision: 1, ending: { kind: 'void' }, reason: 'Why' }));
  expect(await previewed(enterResult(matchId, { revision: 2, ending: null, reason: 'Why' }))).toMatch(
    /will count as 10–0\.$/,
  );
});

it('does not replay from a clash whose later match has finished since it was shown', async () => {
  const day = await StagedEvent.create('ABCD', { kind: 'single-elimination' });
  await day.play(1);
  await day.event.publish();
  await day.enter('D 30–10 A');
  const [{ id, clash }] = day.stages();
  expect((await day.preview('A 30–10 B')).needsChoice).toBe(false);
  await day.enter('A 30–10 B');
  await expectRefusal(day.event.run(settleSeenClash, id, { key: clash.key, choice: 'replay' }), 'conflict');
});

it('gives only the final places that are settled', async () => {
  const day = await StagedEvent.create('ABCD', { kind: 'single-elimination' });
  await day.event.publish();
  expect((await day.preview('A 30–10 D')).brackets.join()).not.toMatch(/will finish/);
  await day.event.finishRound();
  await day.play();
  expect((await day.preview('B 30–10 A')).brackets).toEqual([
    expect.stringMatching(/^B will finish first/),
    expect.stringMatching(/^A will finish second/),
  ]);
  const { brackets } = await day.preview('D 30–10 A', { bracket: 'replay' });
  expect(brackets.at(-1)).toMatch(/^First place in .* will be open again/);
});

it('shows what a correction would do, and saves nothing', async () => {
  const event = await MemoryEvent.create(['Ants', 'Bees']);
  await event.publish();
  await event.finishRound();
  const [ants, bees] = event.desk().teams;
  const before = event.standings();
  const { standings } = await event.previewCorrection(
    adjustPoints({
      teamId: bees.id,
      points: 25,
      reason: 'Why',
    }),
  );
  expect(standings).toMatchObject([
    { teamId: bees.id, before: { rank: 2, points: 10 }, after: { rank: 1, points: 35 } },
    { teamId: ants.id, before: { rank: 1, points: 30 }, after: { rank: 2, points: 30 } },
  ]);
  expect(event.standings()).toEqual(before);
});
