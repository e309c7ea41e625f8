import type { MatchFormat } from './match-format';
import type { RuleSet } from './rule-set';
import { findRuleSet } from './rule-sets';

/**
 * The game that settles a level match, where one is played: the rotation's own Play the Dates or, if it has none,
 * that of the edition and level of its first game. No form of it can tie.
 */
export function decidingGame({ rotation, rulings, needsWinner }: MatchFormat): RuleSet | undefined {
  if (!needsWinner || rulings.levelMatch !== 'extra-game') return undefined;
  const { edition = 'tournament', starter = false } = findRuleSet(rotation[0] ?? '') ?? {};
  const own = rotation.find((id) => id.includes('/play-the-dates'));
  return findRuleSet(own ?? `${edition}/play-the-dates${starter ? '-starter' : ''}`);
}
