import { other, type MatchFormat, type Outcome, type Points, type Side } from '@plunge/rules';

export function winnerOf(game: { outcome: Outcome } | undefined): Side | undefined {
  return game?.outcome === 'a' || game?.outcome === 'b' ? game.outcome : undefined;
}

/** The rule set that the rotation gives the game at this place. Table play has no rotation, and takes any. */
export function ruleSetAt({ rotation }: MatchFormat, place: number): string | undefined {
  return rotation[place % rotation.length];
}

/** Who goes first next, in a game that has a first team. */
export function firstTeam(
  games: readonly { outcome: Outcome; first: Side | undefined }[],
  { rotation, rulings }: MatchFormat,
  toss: Side,
): Side {
  const justWon = winnerOf(games.at(-1));
  if (justWon) return justWon;
  if (rotation.length === 0) return toss;
  if (rulings.firstAfterTie === 'last-winner') return winnerOf(games.findLast(winnerOf)) ?? toss;
  const lastFirst = games.findLast(({ first }) => first)?.first;
  return lastFirst ? other(lastFirst) : toss;
}

/** Only a race ends by itself. The clock ends nothing. */
export function raceOver({ a, b }: Points, { ending, rulings }: MatchFormat): boolean {
  if (ending.kind !== 'race' || Math.max(a, b) < ending.target) return false;
  return a !== b || rulings.bothReachTarget === 'draw';
}

/** How many of these games count: those up to the one that ended the race, and any deciding game after it. */
export function raceLength(
  games: readonly { points: Points; deciding?: boolean }[],
  format: MatchFormat,
): number {
  const total = { a: 0, b: 0 };
  for (const [place, { points, deciding }] of games.entries()) {
    if (raceOver(total, format) && !(deciding && total.a === total.b)) return place;
    total.a += points.a;
    total.b += points.b;
  }
  return games.length;
}
