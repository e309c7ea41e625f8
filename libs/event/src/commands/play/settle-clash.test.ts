import { seededRandom } from '@plunge/tournament';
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
