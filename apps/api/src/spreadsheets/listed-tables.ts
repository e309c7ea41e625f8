import { english } from '@plunge/i18n/catalogs';
import type { ListedDivision, ListedStage, ListedTeam } from '@plunge/spreadsheets';
import { poolName, poolStandings, standings, type StageRecord, type Standing } from '@plunge/tournament';

export interface ListedTable {
  name: string;
  /** The division's last stage in the file, with the teams' names as their ids. */
  record: StageRecord;
  pools?: string[][];
  /** The rounds of earlier stages that the record does not count. */
  uncounted: number;
}

/** What a teams file and a results file give for each division, with no database. */
export function listedTables(
  teams: readonly ListedTeam[],
  { divisions, rounds }: { divisions: readonly ListedDivision[]; rounds: number },
  seed = '1',
): ListedTable[] {
  const byName = new Map(teams.map((team) => [team.name, team]));
  return divisions.flatMap(({ name, scoring, stages }) => {
    const tableAfter = (before: ListedTable | undefined, stage: ListedStage): ListedTable => {
      const carried = stage.carryOver ? before : undefined;
      const earlier = carried?.record;
      const uncounted = carried?.uncounted ?? stage.firstRound - 1;
      const lastRound = stage === stages.at(-1) ? rounds : stage.firstRound + stage.played - 1;
      const meetings = stage.meetings.map((meeting) =>
        uncounted === 0 ? meeting : { ...meeting, round: meeting.round - uncounted },
      );
      const record: StageRecord = {
        teams: [...stage.entrants].map(([id, { status }]) => ({
          id,
          schools: byName.get(id)?.schools ?? [],
          status: status ?? byName.get(id)?.status ?? 'expected',
        })),
        meetings: [...(earlier?.meetings ?? []), ...meetings],
        rounds: lastRound - uncounted,
        adjustments: [...(earlier?.adjustments ?? []), ...stage.adjustments],
        formerOpponents: earlier && [...(earlier.formerOpponents ?? []), ...standings(earlier)],
        scoring,
        seed,
      };
      return { name, record, pools: stage.pools, uncounted };
    };
    return stages.reduce<ListedTable | undefined>(tableAfter, undefined) ?? [];
  });
}

/** As at the desk, one more round opens a finished stage again, to its teams as they are now. */
export function reopened(division: ListedDivision): ListedDivision {
  const stages = division.stages.map((stage, index, all) => {
    if (index < all.length - 1) return stage;
    const teams = index === 0 && !stage.pools ? division.teams : [...stage.entrants.keys()];
    return { ...stage, entrants: new Map(teams.map((team) => [team, {}])) };
  });
  return { ...division, stages };
}

/** A division's standings: one table, or one for each pool. */
export function rankedPools({ record, pools }: ListedTable): { pool?: string; rows: Standing[] }[] {
  return poolStandings(record, pools).map((rows, index, all) => ({
    pool: all.length > 1 ? english(poolName(index)) : undefined,
    rows,
  }));
}
