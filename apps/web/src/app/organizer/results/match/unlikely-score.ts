import { msg, type Message } from '@plunge/i18n';
import type { MatchFormat, Points } from '@plunge/rules';

const POINTS_A_GAME = 10;
/** A table seldom keeps up this pace, and a digit too many is far beyond it. */
const QUICKEST_GAME_MINUTES = 2;
const ALWAYS_LIKELY_GAMES = 8;

/** Why a score is probably mistyped, if it is. The organizer may still save it. */
export function unlikelyScore({ a, b }: Points, { ending }: MatchFormat): Message | undefined {
  const score = `${a}–${b}`;
  if (ending.kind === 'race') {
    const most = Math.max(a, b);
    if (most < ending.target) return msg('results.shortOfTarget', { score, target: ending.target });
    return most > ending.target + POINTS_A_GAME
      ? msg('results.pastTarget', { score, target: ending.target })
      : undefined;
  }
  const games = Math.ceil((a + b) / POINTS_A_GAME);
  return games > Math.max(ALWAYS_LIKELY_GAMES, ending.minutes / QUICKEST_GAME_MINUTES)
    ? msg('results.manyGames', { score, games, minutes: ending.minutes })
    : undefined;
}
