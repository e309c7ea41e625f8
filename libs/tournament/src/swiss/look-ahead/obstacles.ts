import { cheapestMatching } from '../../matching/cheapest-matching';
import { NO_EDGE } from '../../matching/cost';
import { byeShares, openSets, type Prospect, spareChoices } from './prospect';

/**
 * True if counting alone shows that a small field cannot play so many clean rounds. Without these proofs the
 * exact search would have to try millions of schedules before it could say no.
 */
export function hasObstacle(prospect: Prospect, rounds: number): boolean {
  const spare = spareChoices(prospect, rounds);
  return (
    spare.some((choices) => choices < 0) ||
    hasCutOffGroup(prospect, rounds, spare) ||
    !canDropSpareMatches(prospect, rounds)
  );
}

/** An odd group must send one team to an outsider or to the bye in every round. */
function hasCutOffGroup(prospect: Prospect, rounds: number, spare: readonly number[]): boolean {
  const open = openSets(prospect);
  // A group is a set of bits, and each is counted from the one without its last team.
  const waysOut = new Int16Array(2 ** open.length);
  for (const [team, opponents] of open.entries()) {
    const choices = rounds + (spare[team] ?? 0);
    for (let others = 0; others < 1 << team; others++) {
      const ways = (waysOut[others] ?? 0) + choices - 2 * countBits(opponents & others);
      if (ways < rounds && countBits(others) % 2 === 0) return true;
      waysOut[others | (1 << team)] = ways;
    }
  }
  return false;
}

/**
 * The matches that go unplayed must take from each team exactly its surplus. Tutte's construction makes that a
 * perfect matching: a possible match has two ends, which pair with each other unless both fill a team's surplus.
 */
function canDropSpareMatches(prospect: Prospect, rounds: number): boolean {
  const { sure, eligible, open } = byeShares(prospect, rounds);
  const bye = sure.length;
  const surplus = [...spareChoices(prospect, rounds), eligible.filter(Boolean).length - open];
  const mayPair = (u: number, v: number): boolean =>
    v === bye ? eligible[u] === true : prospect.closed[u * bye + v] === 0;

  const owners: number[] = [];
  for (let u = 0; u < bye; u++) {
    for (let v = u + 1; v <= bye; v++) if (surplus[u] && surplus[v] && mayPair(u, v)) owners.push(u, v);
  }
  const ends = owners.length;
  surplus.forEach((count, team) => owners.push(...new Array<number>(count).fill(team)));
  const joined = (x: number, y: number): boolean =>
    x < ends && y < ends ? (x ^ 1) === y : (x < ends || y < ends) && owners[x] === owners[y];

  return (
    cheapestMatching({
      size: owners.length,
      major: (x, y) => (joined(x, y) ? 0 : NO_EDGE),
      minor: () => 0,
    }) !== undefined
  );
}

function countBits(set: number): number {
  let count = 0;
  for (let rest = set; rest !== 0; rest &= rest - 1) count++;
  return count;
}
