import { seededRandom } from '@plunge/tournament';
import { StagedEvent } from '../support/staged-event';
import { useServer } from '../support/test-server';

const server = useServer();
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
    const day = await StagedEvent.of(await server.event([...teams]), plans);
    const { event } = day;
    const state = async () => [
      await day.view(),
      (await day.matches()).map(({ id, pair, result }) => `${id} ${pair} ${JSON.stringify(result)}`).sort(),
    ];

    for (let step = 0; step < 7; step++) {
      await day.play(1);
      if (random() < 0.5 && (await day.stages()).some(({ nextRound }) => nextRound)) await event.draft();
      const before = await state();
      const played = (await day.matches())
        .filter(({ result }) => result)
        .sort((x, y) => x.round - y.round || x.pair.localeCompare(y.pair));
      const { id, revision, result } = pick(played);
      const points = result.points.a > result.points.b ? { a: 0, b: 60 } : { a: 60, b: 0 };
      const correction = {
        revision,
        ending: { kind: 'played', points },
        reason: 'Recount',
        bracket: pick(['stand', 'replay']),
      };
      await event.ok('POST', `matches/${id}/results`, correction);
      await event.ok('POST', `history/${(await event.ok('GET', 'history')).actions[0].id}/undo`);
      expect(await state()).toEqual(before);
      await event.ok('POST', `matches/${id}/results`, { ...correction, revision: revision + 2 });
      expect((await day.stages()).flatMap(({ clash }) => clash ?? [])).toEqual([]);
    }
    await day.play();
    const { places } = await day.view();
    expect(places.map(({ name }) => name).sort()).toEqual([...teams]);
    expect(places.filter(({ place }) => place === 1)).toHaveLength(1);
  },
  60_000,
);
