import type { StagePlan } from '../stages/stage-plan';
import { roundsNeeded, stageSizes } from './stage-sizes';
import { layOut, type Layout, type LayOutInput } from './lay-out';
import type { DivisionOutlook } from './needs';
import { type Shape, SHAPES, stagesOf } from './shapes';
import { sureMatchesOf } from './workload';

const OPTIONS = 4;

export interface DayInput extends LayOutInput {
  divisions: readonly Omit<DivisionOutlook, 'stages'>[];
  endsAt: number;
  /** For any but a plain bracket, whose teams decide its length. */
  mostRounds: number;
}

export interface DayPlan extends Layout {
  shape: Shape;
  /** Those with two teams or more. */
  divisions: { id: string; teams: number; stages: StagePlan[]; sureMatches: number }[];
}

/** The ways to fill the day that end in time. Best first: the one that makes the most matches sure, over all teams. */
export function planDay(input: DayInput): DayPlan[] {
  const stagesKey = ({ divisions }: DayPlan): string => JSON.stringify(divisions);
  const worth = ({ divisions }: DayPlan): number =>
    divisions.reduce((sum, { teams, sureMatches }) => sum + teams * sureMatches, 0);
  return SHAPES.flatMap((shape) => longestThatFits(shape, input) ?? [])
    .filter(
      (plan, index, plans) => plans.findIndex((other) => stagesKey(other) === stagesKey(plan)) === index,
    )
    .sort((one, other) => worth(other) - worth(one))
    .slice(0, OPTIONS);
}

export function longestThatFits(shape: Shape, input: DayInput): DayPlan | undefined {
  for (let rounds = input.mostRounds; rounds >= 1; rounds--) {
    const plan = planOf(shape, rounds, input);
    if (plan && plan.endsAt <= input.endsAt) return plan;
  }
  return undefined;
}

/** A division that the shape does not suit plays for a plain table. */
function planOf(shape: Shape, rounds: number, input: DayInput): DayPlan | undefined {
  if (!input.divisions.some(({ teams }) => teams >= 2 && stagesOf(shape, teams, rounds))) return undefined;
  const divisions = input.divisions.map((division) => {
    const { teams } = division;
    const plans = teams < 2 ? [] : (stagesOf(shape, teams, rounds) ?? stagesOf('table', teams, rounds) ?? []);
    const sizes = stageSizes(plans, teams);
    const stages = plans.map((plan, index) => {
      const size = sizes[index] ?? 0;
      return { plan, teams: size, rounds: roundsNeeded(plan, size), published: [], closed: false };
    });
    return { ...division, plans, stages };
  });
  return {
    shape,
    divisions: divisions
      .filter(({ plans }) => plans.length > 0)
      .map(({ id, teams, plans }) => ({
        id,
        teams,
        stages: plans,
        sureMatches: sureMatchesOf(plans, teams),
      })),
    ...layOut(divisions, input),
  };
}
