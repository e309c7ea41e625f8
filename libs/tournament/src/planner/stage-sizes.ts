import { bracketLayout } from '../brackets/layout';
import { isBracket, poolCount, sourceIndex, type StagePlan } from '../stages/stage-plan';

const USUAL_SWISS_ROUNDS = 6;

/** How many teams each stage would have, of a division with so many. */
export function stageSizes(plans: readonly StagePlan[], teams: number): number[] {
  const sizes: number[] = [];
  for (const [index, { takes }] of plans.entries()) {
    const at = sourceIndex(plans, index);
    const [source, offered = teams] = [plans[at], sizes[at]];
    if (takes?.kind === 'rest') sizes.push(offered - (sizes.at(-1) ?? 0));
    else if (source && takes && 'count' in takes) {
      const groups = takes.kind === 'top' ? 1 : poolCount(source, offered);
      sizes.push(Math.min(offered, takes.count * groups));
    } else sizes.push(offered);
  }
  return sizes;
}

/** The rounds that a stage of so many teams is sure to take. A second final would be one more. */
export function roundsNeeded(plan: StagePlan, teams: number, usual = USUAL_SWISS_ROUNDS): number {
  if (teams < 2) return 0;
  if (isBracket(plan)) return bracketLayout({ ...plan, secondFinal: false }, teams).at(-1)?.round ?? 0;
  const largest = Math.ceil(teams / poolCount(plan, teams));
  const everyPair = largest % 2 === 0 ? largest - 1 : largest;
  return plan.kind === 'swiss' ? (plan.plannedRounds ?? Math.min(usual, everyPair)) : everyPair;
}
