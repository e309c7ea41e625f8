import { joined, msg, type Message } from '@plunge/i18n';
import { MINUTES_A_GAME } from '@plunge/rules';
import { isBracket, stageName, stageSizes, type DayPlan, type StagePlan } from '@plunge/tournament';

export function gamesIn(matches: number, matchMinutes: number): number {
  return Math.round(matches * Math.max(1, matchMinutes / MINUTES_A_GAME));
}

export function planName({ shape, divisions }: DayPlan): Message {
  const swiss = divisions.some(({ stages }) => stages[0]?.kind === 'swiss');
  return {
    table: swiss ? msg('names.swissRounds') : msg('planner.everyone'),
    'table-and-finals': swiss ? msg('planner.swissAndFinals') : msg('planner.everyoneAndFinals'),
    'pools-and-finals': msg('planner.poolsAndBracket'),
    'double-elimination': msg('planner.doubleElimination'),
    'single-elimination': msg('planner.singleElimination'),
  }[shape];
}

/** A sentence for each stage: "6 Swiss rounds. Then a bracket of the top 4. The other 20 keep playing." */
export function stagesInWords(stages: readonly StagePlan[], teams: number): Message {
  const sizes = stageSizes(stages, teams);
  return joined(
    stages.map((stage, index) => {
      const count = sizes[index] ?? 0;
      if (stage.takes?.kind === 'rest') return msg('planner.restPlayOn', { count });
      if (index > 0 && isBracket(stage)) return msg('planner.thenBracket', { count });
      if (index > 0) return msg('planner.thenStage', { stage: stageName(stage), count });
      if (stage.kind === 'single-elimination') return msg('planner.outAfterOne');
      if (stage.kind === 'double-elimination') return msg('planner.outAfterTwo');
      if (stage.kind === 'swiss') return msg('planner.swissRounds', { count: stage.plannedRounds ?? 0 });
      const { pools = 1 } = stage;
      return pools > 1 ? msg('planner.pools', { pools }) : msg('planner.roundRobin');
    }),
  );
}
