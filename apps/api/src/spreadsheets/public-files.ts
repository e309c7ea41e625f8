// What a school's own site or spreadsheet reads.
import type { StandingsReport } from '@plunge/contracts';
import { latestTableStage, namedTeam, tablesOf, type PublicFacts } from '@plunge/event';
import { writeResultsCsv, writeTeamsCsv } from '@plunge/spreadsheets';
import { poolName } from '@plunge/tournament';
import { resultDetails, resultRows } from './result-rows';

export function standingsReport(facts: PublicFacts): StandingsReport {
  return {
    standings: facts.divisions.all.flatMap((division) => {
      const stage = latestTableStage(facts, division.id);
      return (stage ? tablesOf(facts, stage) : []).flatMap((rows, index, pools) =>
        rows.map(({ rank, team, points, wins, draws, losses, opponentPoints }) => ({
          ...{ division: division.name, rank, team: namedTeam(facts, team).name },
          ...{ points, wins, draws, losses, opponentPoints },
          ...(pools.length > 1 && { pool: poolName(index) }),
        })),
      );
    }),
  };
}

export function teamsCsv(facts: PublicFacts): string {
  const teams = facts.teams.all.map((team) => ({
    ...team,
    division: facts.divisions.get(team.divisionId)?.name ?? '',
  }));
  return writeTeamsCsv(teams, { players: false });
}

/** Each division's first stage, which is the one that all its teams play. */
export function resultsCsv(facts: PublicFacts): string {
  return writeResultsCsv(resultRows(facts, 1), resultDetails(facts, 1));
}
