import type { MatchFormat } from '@plunge/rules';
import { isBracket, stageSizes, type DayPlan, type StagePlan } from '@plunge/tournament';
import { counted } from '../../ui/wording';

/** An estimate: the publisher's 18-minute round lists four games. */
const MINUTES_A_GAME = 4.5;
/** An estimate too: in a race the loser wins about this share of the winner's games. */
const LOSERS_SHARE = 0.6;

export function matchMinutes({ ending }: MatchFormat): number {
  if (ending.kind === 'timed') return ending.minutes;
  return Math.round((ending.target / 10) * (1 + LOSERS_SHARE) * MINUTES_A_GAME);
}

export function gamesIn(matches: number, format: MatchFormat): number {
  return Math.round(matches * Math.max(1, matchMinutes(format) / MINUTES_A_GAME));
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
      if (stage.takes) return `then a bracket of the top ${sizes[index]}`;
      if (isBracket(stage))
        return `A bracket, out after ${stage.kind === 'single-elimination' ? 'one loss' : 'two losses'}`;
      if (stage.kind === 'swiss') return counted(stage.plannedRounds ?? 0, 'Swiss round');
      return stage.pools ? `${stage.pools} pools` : 'A round robin';
    })
    .join(', ');
}
