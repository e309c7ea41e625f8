import { chanceBelow } from './normal';

interface Belief {
  effect: number;
  variance: number;
}

const SLICES = 60;
const REACH = 4.5;

function logBelow(level: number, { effect, variance }: Belief): number {
  return Math.log(chanceBelow((level - effect) / Math.sqrt(variance)));
}

/** For independent normal beliefs, each one's chance of being the highest. Equal beliefs get equal chances. */
export function chancesOfBest(beliefs: readonly Belief[]): number[] {
  const highest = (reach: number): number =>
    beliefs.reduce(
      (most, { effect, variance }) => Math.max(most, effect + reach * Math.sqrt(variance)),
      -Infinity,
    );
  const [from, to] = [highest(-REACH), highest(REACH)];
  const rivals = beliefs.map((belief) => ({ belief, below: logBelow(from, belief), rise: 0, chance: 0 }));
  let allBelow = rivals.reduce((sum, { below }) => sum + below, 0);

  // The chance that the highest lies in a slice is shared out by how much of that chance each one adds.
  for (let slice = 1; slice <= SLICES; slice++) {
    let rise = 0;
    for (const rival of rivals) {
      rival.rise = logBelow(from + ((to - from) * slice) / SLICES, rival.belief) - rival.below;
      rival.below += rival.rise;
      rise += rival.rise;
    }
    const within = Math.exp(allBelow + rise) - Math.exp(allBelow);
    allBelow += rise;
    if (rise > 0) for (const rival of rivals) rival.chance += (within * rival.rise) / rise;
  }
  return rivals.map(({ chance }) => chance);
}
