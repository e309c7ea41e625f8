import { MAX_EARLIER_WEIGHT } from '../limits';
import { totalCost } from '../matching/cost';
import { seededRandom } from '../random';
import { swiss, written } from '../testing/shorthand';
import { afterRounds, newStage } from '../testing/simulated-stage';
import { bestRound } from './best-round';
import { fieldOf } from './field';
import { pairSwiss } from './pair-swiss';
import { penaltiesOf } from './penalties';

const met = (weights: Record<string, number>) =>
  Object.entries(weights).map(([[a, b], weight]) => [a, b, weight] as const);
const paired = (...given: Parameters<typeof swiss>) => written(pairSwiss(swiss(...given)));

it('gives teams new opponents, or failing that those whom they met longest ago', () => {
  expect(paired('A B C D', [], { earlier: met({ AB: 100, CD: 100, AC: 75, BD: 75 }) })).toBe('AD BC');
  expect(paired('A B C D', [], { earlier: met({ AB: 100, CD: 100, AC: 56, BD: 56, AD: 75, BC: 75 }) })).toBe(
    'AC BD',
  );
});

it('yields to close matches, to schools and to a seeding', () => {
  const earlier = met({ AC: MAX_EARLIER_WEIGHT, BD: MAX_EARLIER_WEIGHT });
  expect(paired('A B C D', ['A 21-20 B, C 21-20 D'], { earlier })).toBe('AC BD');
  expect(paired('A@Oak+Elm B@Oak C D@Elm', [], { earlier })).toBe('AC BD');
  expect(paired('A B C D', [], { earlier, seeding: [...'ABCD'] })).toBe('AC BD');
});

it('costs nothing under any other rule, and meets no more earlier opponents than without it', () => {
  const random = seededRandom('earlier');
  for (let trial = 0; trial < 40; trial++) {
    const input = afterRounds(newStage(5 + (trial % 12), 3, `meeting ${trial}`, 2), trial % 3);
    const ids = input.record.teams.map(({ id }) => id);
    const earlier = ids.flatMap((a, index) =>
      ids
        .slice(index + 1)
        .flatMap((b) => (random() < 0.4 ? [[a, b, Math.ceil(random() * MAX_EARLIER_WEIGHT)] as const] : [])),
    );
    const [plain, knowing] = [fieldOf(input), fieldOf({ ...input, earlier })];
    const costs = (field: typeof plain) =>
      [plain, knowing].map((by) => totalCost(penaltiesOf(by), bestRound(field)));
    const [[without, weighedWithout], [within, weighedWithin]] = [costs(plain), costs(knowing)];
    expect(within).toEqual(without);
    expect(weighedWithin.minor).toBeLessThanOrEqual(weighedWithout.minor);
  }
});
