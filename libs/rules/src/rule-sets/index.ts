import type { RuleSet } from '../rule-set';
import { TOURNAMENT_GAMES } from './tournament';
import { WOMENS_SPEED_GAMES } from './womens-speed';
import { WOMENS_STRATEGY_GAMES } from './womens-strategy';
import { WOMENS_TRIVIA_GAMES } from './womens-trivia';

export const RULE_SETS: readonly RuleSet[] = [
  ...TOURNAMENT_GAMES,
  ...WOMENS_SPEED_GAMES,
  ...WOMENS_STRATEGY_GAMES,
  ...WOMENS_TRIVIA_GAMES,
];

export function findRuleSet(id: string): RuleSet | undefined {
  return RULE_SETS.find((ruleSet) => ruleSet.id === id);
}
