import { groupedBy } from './grouped-by';

/** How a team ended an event, within its division. */
export interface Finish {
  /** Lower is better, and level teams have the same. Null is last, which is where withdrawn teams go. */
  order: number | null;
  played: boolean;
}

export interface Earned {
  /** One more than the number of teams above it. */
  place: number;
  /** How many other teams have that place. */
  tiedWith: number;
  /** Null for a team that played no match. */
  points: number | null;
}

const LEAST = 10;
const SPAN = 90;

/** What a place is worth, from 100 for the first to 10 for the last, whatever the number of teams. */
export function seasonPoints(teams: number, below: number, tiedWith: number): number {
  return teams === 1 ? LEAST : LEAST + Math.floor((SPAN * (2 * below + tiedWith)) / (2 * (teams - 1)));
}

/** Each of a division's teams with what it earned, best first. A team that is alone had nobody to play, and still earns. */
export function earnedIn<Team extends Finish>(division: readonly Team[]): (Team & Earned)[] {
  const tiers = [...groupedBy(division, ({ order }) => order ?? Infinity)].sort(([x], [y]) => x - y);
  let above = 0;
  return tiers.flatMap(([, tier]) => {
    const [place, tiedWith] = [above + 1, tier.length - 1];
    above += tier.length;
    const points = seasonPoints(division.length, division.length - above, tiedWith);
    return tier.map((team) => {
      const earns = team.played || (division.length === 1 && team.order !== null);
      return { ...team, place, tiedWith, points: earns ? points : null };
    });
  });
}
