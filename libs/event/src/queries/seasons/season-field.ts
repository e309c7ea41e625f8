// Who is who across a season's events.
import type { SeasonKind, SeasonMember } from '@plunge/contracts';
import { nameKey, sameAcrossEvents } from '@plunge/tournament';
import { digest } from '../../model/digest';
import type { SeasonSummary, SummaryResult, SummaryTeam } from './event-summary';

/** What the organizer has said of one team or school in one event. */
export interface SeasonMark {
  /** All that have one label are the same. */
  label?: string;
  /** Two that share one of these are known to differ, and are not suggested. */
  apart?: string[];
}

/** An event as a season holds it. Its marks go by a member's id, so they hold no name. */
export interface HeldEvent {
  summary: SeasonSummary;
  marks: Readonly<Record<string, SeasonMark>>;
}

export interface Member extends SeasonMember, SeasonMark {
  /** The event's index. */
  event: number;
  key: string;
  /** The key of a team's division. A school has none. */
  division: string;
}

export interface TeamMember extends Member {
  result: SummaryResult | null;
  /** It earned its place in the season's final here. */
  qualified: boolean;
  qualifiedAs: SummaryTeam['qualifiedAs'];
  /** Indexes into the field's schools. */
  ofSchools: number[];
}

/** One team or school in all its events, oldest first. */
export type Group<Each = Member> = [Each, ...Each[]];

export interface SeasonField extends Record<SeasonKind, Group[]> {
  /** Oldest first. */
  events: SeasonSummary[];
  team: Group<TeamMember>[];
}

export function latestOf<Each>(group: Group<Each>): Each {
  return group.at(-1) ?? group[0];
}

export function referenceTo({ eventId, id, name, schools }: SeasonMember): SeasonMember {
  return { eventId, id, name, schools };
}

function dayOf({ date, createdAt }: SeasonSummary): string {
  return date ?? new Date(createdAt).toISOString().slice(0, 10);
}

/** `qualified` has the ids that the final's teams had where they qualified. */
export function seasonField(
  held: readonly HeldEvent[],
  qualified: ReadonlySet<string> = new Set(),
): SeasonField {
  const events = held.toSorted(
    ({ summary: x }, { summary: y }) =>
      dayOf(x).localeCompare(dayOf(y)) || x.createdAt - y.createdAt || x.id.localeCompare(y.id),
  );
  const school = sameAcrossEvents(schoolsIn(events), false);
  const indexOf = new Map(
    school.flatMap((group, index) => group.map(({ event, key }) => [`${event}/${key}`, index])),
  );
  const teams = events.flatMap(({ summary, marks }, event) =>
    summary.divisions.flatMap(({ name: divisionName, teams }) =>
      teams.map(({ id, name, schools, result, qualifiedAs }): TeamMember => {
        const division = nameKey(divisionName);
        const ofSchools = [
          ...new Set(schools.flatMap((each) => indexOf.get(`${event}/${nameKey(each)}`) ?? [])),
        ];
        const key = JSON.stringify([division, nameKey(name), ofSchools.toSorted((x, y) => x - y)]);
        return {
          eventId: summary.id,
          id,
          name,
          schools,
          event,
          key,
          division,
          result,
          qualified: qualified.has(id),
          qualifiedAs,
          ofSchools,
          ...marks[id],
        };
      }),
    ),
  );
  return { events: events.map(({ summary }) => summary), school, team: teamGroups(asTheyQualified(teams)) };
}

/** A finalist is the team that qualified, even if the final had to add to its name, as in "Owls (Oak)". */
function asTheyQualified(teams: readonly TeamMember[]): TeamMember[] {
  const wanted = new Set(teams.map(({ qualifiedAs }) => qualifiedAs));
  const origins = new Map(teams.filter(({ id }) => wanted.has(id)).map((team) => [team.id, team]));
  return teams.map((team) => {
    const origin = origins.get(team.qualifiedAs ?? '');
    if (origin?.division !== team.division) return team;
    const name = team.name.startsWith(origin.name) ? origin.name : team.name;
    return { ...team, name, key: origin.key, label: team.label ?? origin.label };
  });
}

/** A label holds within one division, since a joined team may have been moved to another since. */
function teamGroups(teams: readonly TeamMember[]): Group<TeamMember>[] {
  return sameAcrossEvents(
    teams.map((team) => (team.label ? { ...team, label: `${team.label}/${team.division}` } : team)),
    true,
  );
}

/** A team names its schools as text, and not every school has a row. So a school's id is a digest of its name. */
function schoolsIn(events: readonly HeldEvent[]): Member[] {
  const ids = new Map<string, string>();
  return events.flatMap(({ summary, marks }, event) => {
    const names = new Set(summary.divisions.flatMap(({ teams }) => teams.flatMap(({ schools }) => schools)));
    const spellings = new Map([...names].map((name) => [nameKey(name), name]));
    spellings.delete('');
    return [...spellings].map(([key, name]): Member => {
      const id = ids.get(key) ?? digest(key);
      ids.set(key, id);
      return { eventId: summary.id, id, name, schools: [], event, key, division: '', ...marks[id] };
    });
  });
}
