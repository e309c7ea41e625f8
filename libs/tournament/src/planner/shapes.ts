// The formats that the planner chooses among, each as the stages of one division.
import type { StagePlan } from '../stages/stage-plan';
import { roundsNeeded, stageSizes } from './stage-sizes';

/** In order of preference, among those that give the teams equally many matches. */
export const SHAPES = [
  'table',
  'table-and-finals',
  'pools-and-finals',
  'double-elimination',
  'single-elimination',
] as const;
export type Shape = (typeof SHAPES)[number];

/** Fewer rounds than this say too little about who should be in the finals. */
const ROUNDS_BEFORE_FINALS = 3;
const POOL_COUNTS = [2, 4, 8, 16, 32];
const SMALLEST_POOL = 3;

/** The stages of a shape in at most so many rounds, or undefined if it does not suit these teams. */
export function stagesOf(shape: Shape, teams: number, rounds: number): StagePlan[] | undefined {
  switch (shape) {
    case 'table':
      return [tableStage(teams, rounds)];
    case 'table-and-finals': {
      const before = rounds - (teams < 6 ? 1 : 2);
      if (teams < 3 || before < ROUNDS_BEFORE_FINALS) return undefined;
      return withFinals(tableStage(teams, before), { kind: 'top', count: teams < 6 ? 2 : 4 }, teams);
    }
    case 'pools-and-finals':
      return POOL_COUNTS.filter((pools) => teams >= pools * SMALLEST_POOL)
        .flatMap((pools) =>
          [2, 1].map((count) =>
            withFinals({ kind: 'round-robin', pools }, { kind: 'top-of-pools', count }, teams),
          ),
        )
        .find((stages) => roundsToFinal(stages, teams) <= rounds);
    case 'double-elimination':
      return teams < 3 ? undefined : [{ kind: shape, secondFinal: true }];
    case 'single-elimination':
      return teams < 3 ? undefined : [{ kind: shape, thirdPlace: teams > 3 }];
  }
}

/** Everyone plays everyone if there is time for that. */
function tableStage(teams: number, rounds: number): StagePlan {
  const everyPair: StagePlan = { kind: 'round-robin' };
  return roundsNeeded(everyPair, teams) <= rounds ? everyPair : { kind: 'swiss', plannedRounds: rounds };
}

/** Those who miss the finals play on beside them, so that nobody waits an hour for the ceremony. */
function withFinals(first: StagePlan, takes: StagePlan['takes'], teams: number): StagePlan[] {
  const [, top = 0] = stageSizes([first, { kind: 'single-elimination', takes }], teams);
  const finals: StagePlan = { kind: 'single-elimination', takes, thirdPlace: top > 3 };
  const plannedRounds = Math.min(
    roundsNeeded(finals, top),
    roundsNeeded({ kind: 'round-robin' }, teams - top),
  );
  const comeback: StagePlan = { kind: 'swiss', takes: { kind: 'rest' }, plannedRounds };
  return plannedRounds > 0 ? [first, finals, comeback] : [first, finals];
}

function roundsToFinal(stages: readonly StagePlan[], teams: number): number {
  const sizes = stageSizes(stages, teams);
  return stages.slice(0, 2).reduce((sum, stage, index) => sum + roundsNeeded(stage, sizes[index] ?? 0), 0);
}
