import type { CardPack } from './card-packs';
import { GAME_KINDS, kindOf, type RuleSet } from './rule-set';
import { RULE_SETS } from './rule-sets';

export function playableWith(packs: readonly CardPack[]): RuleSet[] {
  return RULE_SETS.filter((ruleSet) => ruleSet.packs.every((pack) => packs.includes(pack)));
}

/** Of each game that has a starter version, only the version wanted. */
export function atLevel(ruleSets: readonly RuleSet[], level: 'starter' | 'full'): RuleSet[] {
  const hasStarter = ({ id }: RuleSet): boolean => ruleSets.some((ruleSet) => ruleSet.id === `${id}-starter`);
  return ruleSets.filter((ruleSet) => (level === 'starter' ? !hasStarter(ruleSet) : !ruleSet.starter));
}

/** The kind of game that has waited longest, and within it the game that has. `played` is oldest first. */
export function suggestNext(choices: readonly RuleSet[], played: readonly RuleSet[]): RuleSet | undefined {
  const kindWaited = (ruleSet: RuleSet): number => played.map(kindOf).lastIndexOf(kindOf(ruleSet));
  const gameWaited = (ruleSet: RuleSet): number => played.findLastIndex(({ id }) => id === ruleSet.id);
  const usualPlace = (ruleSet: RuleSet): number => GAME_KINDS.indexOf(kindOf(ruleSet));
  return [...choices]
    .sort(
      (x, y) =>
        kindWaited(x) - kindWaited(y) || usualPlace(x) - usualPlace(y) || gameWaited(x) - gameWaited(y),
    )
    .at(0);
}
