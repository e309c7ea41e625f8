import type { MatchFormat } from './match-format';

/** An estimate: the publisher's 18-minute round lists four games. */
export const MINUTES_A_GAME = 4.5;
/** An estimate too: in a race the loser wins about this share of the winner's games. */
const LOSERS_SHARE = 0.6;

/** How long to allow for a match. */
export function matchMinutes({ ending }: MatchFormat): number {
  if (ending.kind === 'timed') return ending.minutes;
  return Math.round((ending.target / 10) * (1 + LOSERS_SHARE) * MINUTES_A_GAME);
}
