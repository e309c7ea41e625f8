import { other, type MatchFormat, type Outcome, type Points, type Side } from '@plunge/rules';

interface Played {
  outcome: Outcome;
  first?: Side | undefined;
}

function winner(game: Played | undefined): Side | undefined {
  return game?.outcome === 'a' || game?.outcome === 'b' ? game.outcome : undefined;
}

/** The rule set that the rotation gives the game at this place. Table play has no rotation, and takes any. */
export function ruleSetAt({ rotation }: MatchFormat, place: number): string | undefined {
  return rotation[place % rotation.length];
}

/** Who goes first after these games, in a game that has a first team. */
export function firstTeam(games: readonly Played[], { rotation, rulings }: MatchFormat, toss: Side): Side {
  const lastWinner = winner(games.at(-1));
  if (lastWinner) return lastWinner;
  if (rotation.length === 0) return toss;
  if (rulings.firstAfterTie === 'last-winner') return winner(games.findLast(winner)) ?? toss;
  const lastFirst = games.findLast(({ first }) => first)?.first;
  return lastFirst ? other(lastFirst) : toss;
}

/** Only a race ends by itself. The clock ends nothing. */
export function raceOver({ a, b }: Points, { ending, rulings }: MatchFormat): boolean {
  if (ending.kind !== 'race' || Math.max(a, b) < ending.target) return false;
  return a !== b || rulings.bothReachTarget === 'draw';
}
