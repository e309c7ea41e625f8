// Turns stored rows into what the tournament library seats matches from.
import type { SeatingInput } from '@plunge/tournament';
import type { Facts } from '../../model/facts';
import type { Table } from '../../model/row-types';

export function fixedTableOf(facts: Facts, teamId: string | null): Table | undefined {
  return facts.tables.get(facts.fixedTables.where('teamId', teamId ?? '')[0]?.tableId);
}

export function forbiddenIn(facts: Facts, divisionId: string): [string, string][] {
  return facts.forbiddenPairs.all
    .filter(({ teamId }) => facts.teams.get(teamId)?.divisionId === divisionId)
    .map(({ teamId, otherTeamId }) => [teamId, otherTeamId]);
}

/** The teams of some matches, and those of the tables that are worth using for them. */
export function roomFor(
  facts: Facts,
  matches: readonly { a: string; b: string }[],
  tables: readonly Table[],
): Pick<SeatingInput, 'teams' | 'tables'> {
  const teams = matches
    .flatMap(({ a, b }) => [a, b])
    .map((id) => ({
      id,
      schools: facts.teams.get(id)?.schools ?? [],
      fixedTable: fixedTableOf(facts, id)?.id,
      visited: visitedBy(facts, id),
    }));
  // A spare table with nobody at it is no way round a monitor's own school.
  const fixed = new Set(teams.map(({ fixedTable }) => fixedTable));
  const wanted = ({ id, monitorId }: Table): boolean => monitorId !== null || fixed.has(id);
  let short = matches.length - tables.filter(wanted).length;
  return {
    teams,
    tables: tables
      .filter((table) => wanted(table) || short-- > 0)
      .map(({ id, monitorId }) => ({ id, schools: facts.monitors.get(monitorId)?.schools })),
  };
}

/** The tables at which the team's earlier monitors are sitting now. */
function visitedBy(facts: Facts, teamId: string): string[] {
  return [...facts.matches.where('a', teamId), ...facts.matches.where('b', teamId)]
    .filter(({ roundId }) => facts.rounds.get(roundId)?.publishedAt)
    .flatMap(({ tableId, monitorId }) =>
      monitorId === null ? (tableId ?? []) : facts.tables.where('monitorId', monitorId).map(({ id }) => id),
    );
}

export function tablesNeeded({ divisions, teams }: Facts): number {
  return divisions.all
    .map(({ id }) => teams.where('divisionId', id).filter(({ status }) => status !== 'withdrawn').length)
    .reduce((sum, count) => sum + Math.floor(count / 2), 0);
}
