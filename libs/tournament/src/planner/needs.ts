// The rounds and waves that the event needs as it stands. The planner, the schedule's check and the forecast share it.
import { isBracket, sourceIndex, type StagePlan } from '../stages/stage-plan';
import { byClock, shareTables, type ClockedDivision } from './clocks';
import { stageWorkload } from './workload';

export interface StageOutlook {
  plan: StagePlan;
  teams: number;
  /** How many it is sure to have in all. */
  rounds: number;
  published: readonly { waves: number; matchMinutes: number }[];
  /** It can have no more rounds. */
  closed: boolean;
}

export interface DivisionOutlook extends ClockedDivision {
  /** Those that have not withdrawn. */
  teams: number;
  matchMinutes: number;
  stages: readonly StageOutlook[];
}

export interface RoundNeeds {
  number: number;
  waves: number;
  matchMinutes: number;
  published: boolean;
}

export interface ClockNeeds {
  /** Undefined for the shared clock. */
  divisionId: string | undefined;
  /** Its share of the tables. */
  tables: number;
  /** In order, with a second final that may not be played, since the day must have room for it. */
  rounds: RoundNeeds[];
}

type StageRound = { number: number } & ({ matches: number } | StageOutlook['published'][number]);

/** One for each clock that has anything to play. */
export function needsOf(divisions: readonly DivisionOutlook[], matchesAtOnce: number): ClockNeeds[] {
  const plays = ({ teams, stages }: DivisionOutlook): boolean =>
    teams >= 2 || stages.some(({ published }) => published.length > 0);
  const clocks = byClock(divisions)
    .map((clock) => ({ ...clock, divisions: clock.divisions.filter(plays) }))
    .filter((clock) => clock.divisions.length > 0);
  const shares = shareTables(
    clocks.map((clock) => clock.divisions.reduce((sum, { teams }) => sum + Math.floor(teams / 2), 0)),
    matchesAtOnce,
  );
  return clocks.map((clock, index) => {
    const tables = shares[index] ?? 1;
    return { divisionId: clock.divisionId, tables, rounds: roundsOf(clock.divisions, tables) };
  });
}

function roundsOf(divisions: readonly DivisionOutlook[], tables: number): RoundNeeds[] {
  const all = divisions.flatMap(stageRounds);
  const longest = Math.max(...divisions.map(({ matchMinutes }) => matchMinutes));
  return Array.from({ length: Math.max(0, ...all.map(({ number }) => number)) }, (_, index) => {
    const own = all.filter(({ number }) => number === index + 1);
    const published = own.filter((round) => 'waves' in round);
    const matches = own.reduce((sum, round) => sum + ('matches' in round ? round.matches : 0), 0);
    return {
      number: index + 1,
      waves: Math.max(1, Math.ceil(matches / tables), ...published.map(({ waves }) => waves)),
      matchMinutes:
        published.length > 0 ? Math.max(...published.map(({ matchMinutes }) => matchMinutes)) : longest,
      published: published.length > 0,
    };
  });
}

function stageRounds({ stages }: DivisionOutlook): StageRound[] {
  const plans = stages.map(({ plan }) => plan);
  const lastRounds: number[] = [];
  return stages.flatMap((stage, index) => {
    const before = lastRounds[sourceIndex(plans, index)] ?? 0;
    const rounds = [...stage.published, ...matchesAhead(stage).map((matches) => ({ matches }))];
    lastRounds.push(before + rounds.length);
    return rounds.map((round, place) => ({ ...round, number: before + place + 1 }));
  });
}

/** How many matches each round has that is still to be published. */
function matchesAhead({ plan, teams, rounds, published, closed }: StageOutlook): number[] {
  if (closed || teams < 2) return [];
  const load = stageWorkload(plan, teams).rounds;
  if (!isBracket(plan))
    return Array.from({ length: rounds }, (_, index) => load[index] ?? load.at(-1) ?? 0).slice(
      published.length,
    );
  // A replay adds rounds to a bracket, so what is left of one is counted back from its end.
  const left = Math.max(rounds, load.length) - published.length;
  return left > 0 ? load.slice(-left) : [];
}
