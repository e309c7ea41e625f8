// A season's standings in full, before anything is withheld.
import type { SeasonRecord, SeasonSettings } from '@plunge/contracts';
import type { Message } from '@plunge/i18n';
import { bestOf, groupedBy, nameKey, rankedByPoints, totalOf } from '@plunge/tournament';
import type { SeasonSummary, SummaryResult } from './event-summary';
import { latestOf, type Group, type SeasonField, type TeamMember } from './season-field';

interface Row extends SeasonRecord {
  name: string;
  rank: number;
  points: number;
}

export interface TableTeam extends Row {
  schools: string[];
  /** It includes events that do not count yet. */
  members: Group<TeamMember>;
  results: { event: number; result: SummaryResult; dropped: boolean }[];
}

export interface TableSchool extends Row {
  members: Group;
  /** In each event, the teams that count for it, best first. */
  results: { event: number; teams: SchoolPart[] }[];
}

/** One team's result in one event. */
export interface SchoolPart {
  event: number;
  result: SummaryResult;
  points: number | null;
  team: TableTeam;
}

export interface SeasonTable {
  /** Oldest first. */
  events: SeasonSummary[];
  divisions: { name: string; nameMessage: Message | null; teams: TableTeam[] }[];
  schools: TableSchool[];
}

const alphabet = new Intl.Collator('en', { numeric: true });

export function byName(x: { name: string; schools?: string[] }, y: typeof x): number {
  return (
    alphabet.compare(x.name, y.name) || alphabet.compare(x.schools?.join() ?? '', y.schools?.join() ?? '')
  );
}

function recordOf(results: readonly { result: SeasonRecord }[]): SeasonRecord {
  const sum = (outcome: keyof SeasonRecord): number =>
    results.reduce((all, each) => all + each.result[outcome], 0);
  return { wins: sum('wins'), draws: sum('draws'), losses: sum('losses') };
}

/** A team has a row once it has earned points, and a school once one of its teams has. */
export function seasonTable(
  field: SeasonField,
  { bestEvents, schoolTeams }: Pick<SeasonSettings, 'bestEvents' | 'schoolTeams'>,
): SeasonTable {
  const named = new Map(
    field.events.flatMap(({ divisions }) => divisions.map((division) => [nameKey(division.name), division])),
  );
  const byDivision = groupedBy(field.team, ([{ division }]) => division);
  const divisions = [...named]
    .map(([key, { name, nameMessage }]) => {
      const rows = (byDivision.get(key) ?? []).flatMap((members) => teamRow(members, bestEvents) ?? []);
      return { name, nameMessage, teams: rankedByPoints(rows.sort(byName)) };
    })
    .filter(({ teams }) => teams.length > 0);
  const teams = divisions.flatMap((division) => division.teams);
  return { events: field.events, divisions, schools: schoolRows(field, teams, schoolTeams) };
}

function teamRow(members: Group<TeamMember>, bestEvents: number | null): Omit<TableTeam, 'rank'> | undefined {
  const all = members.flatMap(({ event, result }) =>
    result ? { event, result, points: result.points } : [],
  );
  const best = new Set(bestOf(all, bestEvents));
  if (best.size === 0) return undefined;
  const { name, schools } = members.findLast(({ result }) => result) ?? members[0];
  const results = all.map((each) => ({
    event: each.event,
    result: each.result,
    dropped: each.points !== null && !best.has(each),
  }));
  return { name, schools, members, results, points: totalOf([...best]), ...recordOf(all) };
}

function schoolRows(field: SeasonField, teams: readonly TableTeam[], schoolTeams: number): TableSchool[] {
  const parts = teams.flatMap((team) =>
    team.members.flatMap(({ event, result, ofSchools }) =>
      result ? ofSchools.map((school) => ({ event, result, points: result.points, team, school })) : [],
    ),
  );
  const bySchool = groupedBy(
    parts.sort((x, y) => x.event - y.event),
    ({ school }) => school,
  );
  const rows = field.school.flatMap((members, index) => {
    const own = bySchool.get(index) ?? [];
    const results = [...groupedBy(own, ({ event }) => event)]
      .map(([event, entered]) => ({ event, teams: bestOf(entered, schoolTeams) }))
      .filter((result) => result.teams.length > 0);
    const points = totalOf(results.flatMap((result) => result.teams));
    return results.length > 0
      ? { name: latestOf(members).name, members, results, points, ...recordOf(own) }
      : [];
  });
  return rankedByPoints(rows.sort(byName));
}
