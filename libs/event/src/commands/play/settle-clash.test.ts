import { seededRandom } from '@plunge/tournament';
import { expectRefusal } from '../../testing/refused';
import { StagedEvent } from '../../testing/staged-event';
import { enterResult } from '../results/corrections';

const DOUBLE = { kind: 'double-elimination', secondFinal: true };
const SINGLE = { kind: 'single-elimination', thirdPlace: true };

it.each([
  ['ABCDEF', [DOUBLE]],
  ['ABCDEFGHI', [SINGLE]],
  [
    'ABCDEF',
    [
      { kind: 'round-robin', pools: 2 },
      { ...DOUBLE, takes: { kind: 'top-of-pools', count: 2 } },
    ],
  ],
])(
  'undoes any correction wholly, and places each of %s once however many are kept (%#)',
  async (teams, plans) => {
    const random = seededRandom(teams + plans.length);
    const pick = (choices) => choices[Math.floor(random() * choices.length)];
    const day = await StagedEvent.create(teams, ...plans);
    const { event } = day;
    const state = () => [
      day.view(),
      day
        .matches()
        .map(({ id, pair, result }) => `${id} ${pair} ${JSON.stringify(result)}`)
        .sort(),
    ];

    for (let step = 0; step < 7; step++) {
      await day.play(1);
      if (random() < 0.5 && day.stages().some(({ nextRound }) => nextRound)) await event.draft();
      const before = state();
      const played = day
        .matches()
        .filter(({ result }) => result)
        .sort((x, y) => x.round - y.round || x.pair.localeCompare(y.pair));
      const { id, revision, result } = pick(played);
      const points = result.points.a > result.points.b ? { a: 0, b: 60 } : { a: 60, b: 0 };
      const correction = {
        revision,
        ending: { kind: 'played', points },
        reason: 'Recount',
      };
      const consent = { bracket: pick(['stand', 'replay']) };
      await event.correct(enterResult(id, correction), consent);
      await event.undo();
      expect(state()).toEqual(before);
      await event.correct(enterResult(id, { ...correction, revision: revision + 2 }), consent);
      expect(day.stages().flatMap(({ clash }) => clash ?? [])).toEqual([]);
    }
    await day.play();
    const { places } = day.view();
    expect(places.map(({ name }) => name).sort()).toEqual([...teams]);
    expect(places.filter(({ place }) => place === 1)).toHaveLength(1);
  },
);

describe('a correction after the next round of a bracket is published', () => {
  async function inTheSemiFinals() {
    const day = await StagedEvent.create('ABCDEFGH', SINGLE);
    await day.play(2);
    return day;
  }

  it('holds up the round after, until the organizer has chosen', async () => {
    const day = await inTheSemiFinals();
    await day.enter('H 30–10 A');
    const [{ id: stageId, nextRound }] = day.stages();
    expect(nextRound).toBeNull();
    await expectRefusal(day.event.draft({ rounds: [{ stageId, number: 3 }] }), 'conflict', /no longer fits/);
  });

  it('is not asked about again once the bracket stands, unless it comes to send no team on', async () => {
    const day = await inTheSemiFinals();
    await day.enter('H 30–10 A', { bracket: 'stand' });
    expect((await day.preview('H 40–10 A')).needsChoice).toBe(false);
    expect((await day.preview('H 20–20 A')).needsChoice).toBe(true);
  });
});

it('asks nothing about a match that is opened again before the bracket has gone on, and drops the draft', async () => {
  const day = await StagedEvent.create('ABCD', SINGLE);
  await day.play(1);
  await day.event.draft();
  const { id, revision } = day.match('A', 'D');
  const reopening = enterResult(id, { revision, ending: null });
  expect((await day.event.previewCorrection(reopening)).needsChoice).toBe(false);
  await day.event.correct(reopening);
  expect(day.pairs(2)).toBe('');
});

it('asks nothing when a pool sends the same teams on in another order', async () => {
  const day = await StagedEvent.create(
    'ABC',
    { kind: 'round-robin' },
    { ...SINGLE, takes: { kind: 'top', count: 2 } },
  );
  await day.play();
  expect((await day.preview('B 30–10 A')).needsChoice).toBe(false);
});
