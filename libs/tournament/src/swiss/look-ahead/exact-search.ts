import type { Pair } from '../../matching/cost';
import { hasObstacle } from './obstacles';
import { afterRound, isRoomy, mayPairIn, openSets, type Prospect } from './prospect';

/** Answers exactly whether a small field can play so many clean rounds, and remembers its dead ends. */
export class ExactSearch {
  private readonly deadEnds = new Set<string>();

  canPlay(prospect: Prospect, rounds: number): boolean {
    if (isRoomy(prospect, rounds)) return true;
    const key = keyOf(prospect, rounds);
    if (this.deadEnds.has(key)) return false;
    if (!hasObstacle(prospect, rounds)) {
      const count = prospect.byes.length;
      const positions = Array.from({ length: count + (count % 2) }, (_, position) => position);
      for (const round of cleanRounds(positions, mayPairIn(prospect))) {
        if (this.canPlay(afterRound(prospect, round), rounds - 1)) return true;
      }
    }
    this.deadEnds.add(key);
    return false;
  }

  mostRounds(prospect: Prospect, limit: number): number {
    let rounds = limit;
    while (!this.canPlay(prospect, rounds)) rounds--;
    return rounds;
  }
}

function* cleanRounds(
  [first, ...rest]: readonly number[],
  mayPair: (u: number, v: number) => boolean,
): Generator<Pair[], void> {
  if (first === undefined) {
    yield [];
    return;
  }
  for (const opponent of rest) {
    if (!mayPair(first, opponent)) continue;
    const others = rest.filter((position) => position !== opponent);
    for (const round of cleanRounds(others, mayPair)) yield [[first, opponent], ...round];
  }
}

function keyOf(prospect: Prospect, rounds: number): string {
  return String.fromCharCode(rounds, ...openSets(prospect), ...prospect.byes);
}
