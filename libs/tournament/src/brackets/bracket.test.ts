import { english } from '@plunge/i18n/catalogs';
import fc from 'fast-check';
import { seededRandom } from '../random';
import { roundsNeeded } from '../planner/stage-sizes';
import { sweep } from '../testing/sweep';
import { bracketPlaces, fillBracket, nextSlots, type Bout } from './bracket';
import { bracketLayout } from './layout';
import { bracketRoundName } from './round-names';

const SINGLE = { kind: 'single-elimination' } as const;
const DOUBLE = { kind: 'double-elimination', secondFinal: true } as const;
const SIZES = Array.from({ length: sweep(16, 64) }, (_, index) => index + 2);
const better = (teams) => teams.toSorted((x, y) => x - y)[0];

/** Plays a bracket out. A team's name is its seed. */
function playOut(plan, size, winnerOf = better) {
  const layout = bracketLayout(plan, size);
  const seeds = Array.from({ length: size }, (_, index) => String(index + 1));
  const rounds: Bout[][] = [];
  const names: string[] = [];
  for (;;) {
    const bracket = fillBracket(layout, seeds, rounds.flat());
    const next = nextSlots(bracket);
    if (next.length === 0) return { rounds, names, bouts: rounds.flat(), places: bracketPlaces(bracket) };
    names.push(english(bracketRoundName(layout, next)));
    rounds.push(next.map((slot) => ({ slot: slot.id, teams: slot.teams, winner: winnerOf(slot.teams) })));
  }
}

function forEverySize(plan, check) {
  for (const size of SIZES) {
    fc.assert(
      fc.property(fc.string(), (seed) => {
        const random = seededRandom(seed);
        const played = playOut(plan, size, (teams) => teams[random() < 0.5 ? 0 : 1]);
        const places = [...played.places.values()];
        expect(places).toHaveLength(size);
        expect(places.filter((place) => place === 1)).toHaveLength(1);
        // Places are counted as in 1, 2, 3, 3, 5.
        expect(places.map((place) => 1 + places.filter((other) => other < place).length)).toEqual(places);
        for (const round of played.rounds)
          expect(new Set(round.flatMap(({ teams }) => teams)).size).toBe(2 * round.length);
        const losses = (team) =>
          played.bouts.filter(({ teams, winner }) => teams.includes(team) && winner !== team).length;
        check({ ...played, size, losses });
      }),
      { seed: size, numRuns: 4 },
    );
  }
}

it('gives single elimination one champion, and one match for every other team', () => {
  forEverySize(SINGLE, ({ bouts, rounds, size, places, losses }) => {
    expect(bouts).toHaveLength(size - 1);
    expect(rounds).toHaveLength(roundsNeeded(SINGLE, size));
    for (const [team, place] of places) expect(losses(team)).toBe(place === 1 ? 0 : 1);
  });
});

it('adds a third-place match wherever there are two semi-finals', () => {
  forEverySize({ ...SINGLE, thirdPlace: true }, ({ bouts, size }) => {
    expect(bouts).toHaveLength(size < 4 ? size - 1 : size);
  });
});

it('has every team but the champion lose twice in double elimination', () => {
  forEverySize(DOUBLE, ({ bouts, size, places, losses }) => {
    const [champion] = [...places].find(([, place]) => place === 1);
    expect(losses(champion)).toBeLessThan(2);
    expect(bouts).toHaveLength(2 * size - 2 + losses(champion));
    for (const [team] of places) if (team !== champion) expect(losses(team)).toBe(2);
  });
});

it('plays one final only, where the second is switched off', () => {
  forEverySize({ ...DOUBLE, secondFinal: false }, ({ bouts, size }) =>
    expect(bouts).toHaveLength(2 * size - 2),
  );
});

it.each(SIZES)(
  'keeps seeds 1 and 2 apart until the final, and gives the top seeds the byes, with %i teams',
  (size) => {
    const { rounds } = playOut(SINGLE, size);
    expect(rounds.at(-1).map(({ teams }) => teams)).toEqual([['1', '2']]);
    const byes = 2 ** Math.ceil(Math.log2(size)) - size;
    expect(Math.min(...rounds[0].flatMap(({ teams }) => teams.map(Number)))).toBe(byes + 1);
  },
);

it('seeds eight in the standard way', () => {
  expect(playOut(SINGLE, 8).rounds[0].map(({ teams }) => teams.join('–'))).toEqual([
    '1–8',
    '4–5',
    '2–7',
    '3–6',
  ]);
});

it('has no rematch in the losers’ bracket of 16 until its last four teams', () => {
  const early = playOut(DOUBLE, 16).rounds.slice(0, 4).flat();
  expect(new Set(early.map(({ teams }) => teams.toSorted().join())).size).toBe(early.length);
});

it.each([
  [
    { ...SINGLE, thirdPlace: true },
    12,
    'Round of 16; Quarterfinals; Semifinals; Final and third-place match',
  ],
  [SINGLE, 3, 'Semifinals; Final'],
  [DOUBLE, 2, "Winners' final; Final"],
  [DOUBLE, 4, "Winners' round 1; Winners' final and losers' round 1; Losers' final; Final"],
])('names the rounds of %j with %i teams', (plan, size, names) => {
  expect(playOut(plan, size).names.join('; ')).toBe(names);
});

it('keeps a team out of the losers’ bracket while a published match has it going on', () => {
  const layout = bracketLayout(DOUBLE, 4);
  const [first, second] = playOut(DOUBLE, 4).rounds;
  const corrected = [{ ...first[0], winner: '4' }, first[1], second[0]];
  const losers = fillBracket(layout, ['1', '2', '3', '4'], corrected).find(({ part }) => part === 'losers');
  expect(losers.teams).toEqual(['4', '3']);
});
