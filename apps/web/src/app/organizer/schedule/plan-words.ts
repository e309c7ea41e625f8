import { MINUTES_A_GAME } from '@plunge/rules';
import { isBracket, stageSizes, type DayPlan, type StagePlan } from '@plunge/tournament';
import { counted } from '../../ui/wording';

export function gamesIn(matches: number, matchMinutes: number): number {
  return Math.round(matches * Math.max(1, matchMinutes / MINUTES_A_GAME));
}

export function planName({ shape, divisions }: DayPlan): string {
  const firsts = new Set(divisions.map(({ stages }) => stages[0]?.kind));
  const table = firsts.has('swiss') ? 'Swiss rounds' : 'Everyone plays everyone';
  return {
    table,
    'table-and-finals': `${table}, then finals`,
    'pools-and-finals': 'Pools, then a bracket',
    'double-elimination': 'Double elimination',
    'single-elimination': 'Single elimination',
  }[shape];
}

/** "6 Swiss rounds, then a bracket of the top 4, while the other 20 play on". */
export function stagesInWords(stages: readonly StagePlan[], teams: number): string {
  const sizes = stageSizes(stages, teams);
  return stages
    .map((stage, index) => {
      if (stage.takes?.kind === 'rest') return `while the other ${sizes[index]} play on`;
      if (index > 0 && isBracket(stage)) return `then a bracket of the top ${sizes[index]}`;
      if (index > 0) return `then another stage for ${sizes[index]} teams`;
      if (isBracket(stage))
        return `A bracket, out after ${stage.kind === 'single-elimination' ? 'one loss' : 'two losses'}`;
      if (stage.kind === 'swiss') return counted(stage.plannedRounds ?? 0, 'Swiss round');
      return (stage.pools ?? 1) > 1 ? `${stage.pools} pools` : 'A round robin';
    })
    .join(', ');
}
