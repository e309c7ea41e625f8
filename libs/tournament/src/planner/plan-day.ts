import type { StagePlan } from '../stages/stage-plan';
import { type Shape, SHAPES, stagesOf } from './shapes';
import { endOf, type Hours, timetableOf, type TimetableSlot } from './timetable';
import { sideBySide, workloadOf } from './workload';

const OPTIONS = 4;

export interface DayInput extends Hours {
  divisions: readonly { id: string; teams: number }[];
  /** The lesser of the tables and the card sets, and at least 1. */
  matchesAtOnce: number;
  endsAt: number;
  /** For any but a plain bracket, whose teams decide its length. */
  mostRounds: number;
}

export interface DayPlan {
  shape: Shape;
  /** Those with two teams or more. */
  divisions: { id: string; teams: number; stages: StagePlan[]; sureMatches: number }[];
  /** How many each round is played in. */
  waves: number[];
  slots: TimetableSlot[];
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

function longestThatFits(shape: Shape, input: DayInput): DayPlan | undefined {
  for (let rounds = input.mostRounds; rounds >= 1; rounds--) {
    const plan = planOf(shape, rounds, input);
    if (plan && endOf(plan.slots) <= input.endsAt) return plan;
  }
  return undefined;
}

/** A division that the shape does not suit plays for a plain table. */
function planOf(shape: Shape, rounds: number, input: DayInput): DayPlan | undefined {
  const playing = input.divisions.filter(({ teams }) => teams >= 2);
  if (!playing.some(({ teams }) => stagesOf(shape, teams, rounds))) return undefined;
  const divisions = playing.map(({ id, teams }) => {
    const stages = stagesOf(shape, teams, rounds) ?? stagesOf('table', teams, rounds) ?? [];
    return { id, teams, stages, ...workloadOf(stages, teams) };
  });
  const waves = sideBySide(divisions.map((division) => division.rounds)).map((matches) =>
    Math.max(1, Math.ceil(matches / input.matchesAtOnce)),
  );
  return {
    shape,
    divisions: divisions.map(({ id, teams, stages, sureMatches }) => ({ id, teams, stages, sureMatches })),
    waves,
    slots: timetableOf(waves, input),
  };
}
