import type { CardPack } from './card-packs';
import { kindOf, type GameKind, type RuleSet } from './rule-set';
import { RULE_SETS } from './rule-sets';

const KINDS: readonly GameKind[] = ['speed', 'strategy', 'trivia'];

export function playableWith(packs: readonly CardPack[]): RuleSet[] {
  return RULE_SETS.filter((ruleSet) => ruleSet.packs.every((pack) => packs.includes(pack)));
}

/** The kind of game that has waited longest, and within it the game that has. `played` is oldest first. */
export function suggestNext(choices: readonly RuleSet[], played: readonly RuleSet[]): RuleSet | undefined {
  const kindWaited = (ruleSet: RuleSet): number => played.map(kindOf).lastIndexOf(kindOf(ruleSet));
  const gameWaited = (ruleSet: RuleSet): number => played.findLastIndex(({ id }) => id === ruleSet.id);
  const usualPlace = (ruleSet: RuleSet): number => KINDS.indexOf(kindOf(ruleSet));
  return [...choices]
    .sort(
      (x, y) =>
        kindWaited(x) - kindWaited(y) || usualPlace(x) - usualPlace(y) || gameWaited(x) - gameWaited(y),
    )
    .at(0);
}
