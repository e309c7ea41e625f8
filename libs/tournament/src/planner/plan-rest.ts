import { layOut, type Layout, type LayOutInput } from './lay-out';
import type { DivisionOutlook, StageOutlook } from './needs';

export interface RestPlan extends Layout {
  shape: 'as-set' | 'fewer-rounds';
  divisions: readonly DivisionOutlook[];
}

/** Times for the stages as they are set and, if those end too late, with as few Swiss rounds left out as will do. The first is the one to suggest. */
export function planRest(
  divisions: readonly DivisionOutlook[],
  input: LayOutInput & { endsAt: number },
): RestPlan[] {
  const asSet: RestPlan = { shape: 'as-set', divisions, ...layOut(divisions, input) };
  let plan = asSet;
  while (plan.endsAt > input.endsAt && plan.divisions.some(({ stages }) => stages.some(canLoseRound))) {
    const shorter = shortened(plan.divisions);
    plan = { shape: 'fewer-rounds', divisions: shorter, ...layOut(shorter, input) };
  }
  if (plan.endsAt === asSet.endsAt) return [asSet];
  return plan.endsAt <= input.endsAt ? [plan, asSet] : [asSet, plan];
}

/** Rounds beside a bracket add nothing to the day's length. */
function canLoseRound({ plan, rounds, published, closed }: StageOutlook): boolean {
  return (
    plan.kind === 'swiss' && plan.takes?.kind !== 'rest' && !closed && rounds > Math.max(1, published.length)
  );
}

/** Takes a round from the stages that have the most. */
function shortened(divisions: readonly DivisionOutlook[]): DivisionOutlook[] {
  const most = Math.max(
    ...divisions.flatMap(({ stages }) => stages.filter(canLoseRound).map(({ rounds }) => rounds)),
  );
  return divisions.map((division) => ({
    ...division,
    stages: division.stages.map((stage) =>
      canLoseRound(stage) && stage.rounds === most
        ? { ...stage, rounds: most - 1, plan: { ...stage.plan, plannedRounds: most - 1 } }
        : stage,
    ),
  }));
}
