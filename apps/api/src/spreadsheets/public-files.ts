// What a school's own site or spreadsheet reads.
import type { PublicFacts } from '@plunge/event';
import { writeResultsCsv, writeTeamsCsv } from '@plunge/spreadsheets';
import { resultDetails, resultRows } from './result-rows';

export function teamsCsv(facts: PublicFacts): string {
  const teams = facts.teams.all.map((team) => ({
    ...team,
    division: facts.divisions.get(team.divisionId)?.name ?? '',
  }));
  // Teams may have been entered best first, as a final's are.
  if (facts.event.rankTop !== null)
    teams.sort((x, y) => x.name.localeCompare(y.name, 'en', { numeric: true }));
  return writeTeamsCsv(teams, { players: false });
}

/** Each division's first stage, which is the one that all its teams play. */
export function resultsCsv(facts: PublicFacts): string {
  return writeResultsCsv(resultRows(facts, 1), resultDetails(facts, 1));
}
