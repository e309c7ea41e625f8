// What a school's own site or spreadsheet reads.
import type { StandingsReport } from '@plunge/contracts';
import { writeResultsCsv, writeTeamsCsv, type ResultRow } from '@plunge/spreadsheets';
import type { Meeting } from '@plunge/tournament';
import { isUnfinished, latestTableStage, meetingsOf, publishedRounds } from '../rounds/stage-record';
import { tablesOf } from '../stages/draw';
import { poolName } from '../stages/stages-view';
import { namedTeam } from './named-team';
import type { PublicFacts } from './public-facts';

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

/**
 * Each division's first stage, which is the one that all its teams play. Finished rounds only, and none after one that
 * is unfinished: a gap in the file would read as teams that were excused.
 */
export function resultsCsv(facts: PublicFacts): string {
  const rows = facts.divisions.all.flatMap(({ id }) => {
    const rounds = facts.stages
      .where('divisionId', id)
      .slice(0, 1)
      .flatMap((stage) => publishedRounds(facts, stage));
    const open = rounds.findIndex((round) => facts.matches.where('roundId', round.id).some(isUnfinished));
    return rounds
      .slice(0, open === -1 ? undefined : open)
      .flatMap((round) =>
        facts.matches.where('roundId', round.id).flatMap((match) => meetingsOf(match, round.number)),
      )
      .map((meeting) => resultRow(facts, meeting));
  });
  return writeResultsCsv(
    rows.sort((one, other) => one.round - other.round || one.a.localeCompare(other.a, 'en')),
  );
}

function resultRow(facts: PublicFacts, meeting: Meeting): ResultRow {
  const row = {
    round: meeting.round,
    a: namedTeam(facts, meeting.a).name,
    b: 'b' in meeting ? namedTeam(facts, meeting.b).name : undefined,
  };
  return 'points' in meeting ? { ...row, points: meeting.points } : { ...row, note: meeting.kind };
}
