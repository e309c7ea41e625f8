// What the public and the desk see of a season. Both are cut from the full table in the same way.
import type {
  DeskSeason,
  PublicSeason,
  SeasonEvent,
  SeasonSchool,
  SeasonSettings,
  SeasonStandings,
  SeasonTeam,
} from '@plunge/contracts';
import type { SeasonSummary } from './event-summary';
import { referenceTo } from './season-field';
import { byName, type SchoolPart, type SeasonTable, type TableSchool, type TableTeam } from './season-table';

/** How far down a viewer is shown ranks: in the season, and in each event. */
interface Reach {
  season: number;
  events: number[];
}

/** An event's limit binds the season too, whose points would give its lower places away. */
function reachOf(own: number | null, ofEvents: readonly (number | null)[]): Reach {
  const events = ofEvents.map((limit) => limit ?? Infinity);
  return { season: Math.min(own ?? Infinity, ...events), events };
}

function isShown(team: TableTeam, event: number, place: number, reach: Reach): boolean {
  return team.rank <= reach.season && place <= (reach.events[event] ?? 0);
}

// A season can have tens of thousands of results, and spreading into an object takes ten times as long as listing its fields.
function teamView(team: TableTeam, reach: Reach): SeasonTeam {
  const { name, schools, rank, points, wins, draws, losses } = team;
  const isRanked = rank <= reach.season;
  return {
    name,
    schools,
    wins,
    draws,
    losses,
    rank: isRanked ? rank : null,
    points: isRanked ? points : null,
    // An event that has hidden its results again has none, and so gives no badge.
    ...(team.members.some(({ result, qualified }) => result && qualified) && { qualified: true }),
    results: team.results.map(
      ({ event, dropped, result: { wins, draws, losses, place, of, tiedWith, withdrawn, points } }) => ({
        event,
        wins,
        draws,
        losses,
        dropped: isRanked && dropped,
        finish: isShown(team, event, place, reach) ? { place, of, tiedWith, withdrawn, points } : null,
      }),
    ),
  };
}

/** Schools with one team each stand in the order of those teams, so such a school has a rank only if its team has. */
function hasRank({ rank, results }: TableSchool, reach: Reach): boolean {
  const only = results[0]?.teams[0]?.team;
  const isAlone = results.every(({ teams }) => teams.every(({ team }) => team === only));
  return rank <= reach.season && !(isAlone && only && only.rank > reach.season);
}

/** A school with one team has that team's points. So it has a total only if all that went into it may be shown. */
function schoolView(school: TableSchool, reach: Reach): SeasonSchool {
  const { name, rank, points, wins, draws, losses } = school;
  const isRanked = hasRank(school, reach);
  const mayShow = ({ team, event, result }: SchoolPart): boolean =>
    isRanked && isShown(team, event, result.place, reach);
  const results = school.results.map(({ event, teams }) => ({
    event,
    teams: teams.every(mayShow)
      ? teams.map(({ team, points }) => ({ name: team.name, points: points ?? 0 }))
      : null,
  }));
  return {
    ...{ name, wins, draws, losses, results },
    rank: isRanked ? rank : null,
    points: results.every(({ teams }) => teams) ? points : null,
  };
}

function inShownOrder<Row extends { name: string; rank: number | null }>(rows: readonly Row[]): Row[] {
  return [
    ...rows.filter(({ rank }) => rank !== null),
    ...rows.filter(({ rank }) => rank === null).sort(byName),
  ];
}

function eventView({ name, date, state, slug }: SeasonSummary): SeasonEvent {
  return { name, date, state, slug };
}

function headOf(
  { name, bestEvents, schoolTeams, rankTop }: SeasonSettings,
  { events }: SeasonTable,
): Omit<PublicSeason, 'events' | 'divisions' | 'schools'> {
  const limits = [rankTop, ...events.map((event) => event.rankTop)].filter((limit) => limit !== null);
  return { name, bestEvents, schoolTeams, rankedTo: limits.length > 0 ? Math.min(...limits) : null };
}

export function publicSeason(season: SeasonSettings, table: SeasonTable): PublicSeason {
  const { events, divisions, schools } = table;
  const reach = reachOf(
    season.rankTop,
    events.map(({ rankTop }) => rankTop),
  );
  return {
    ...headOf(season, table),
    events: events.map(eventView),
    divisions: divisions.map(({ teams, ...division }) => ({
      ...division,
      teams: inShownOrder(teams.map((team) => teamView(team, reach))),
    })),
    schools: inShownOrder(schools.map((school) => schoolView(school, reach))),
  };
}

export function seasonStandings({ divisions }: PublicSeason): SeasonStandings {
  return {
    standings: divisions.flatMap(({ name: division, teams }) =>
      teams.map(({ rank, name: team, points, schools, wins, draws, losses }) => ({
        division,
        rank,
        team,
        points,
        schools,
        wins,
        draws,
        losses,
      })),
    ),
  };
}

export interface SeasonViewer {
  isOwner: boolean;
  /** The events that they organize. */
  eventIds: ReadonlySet<string>;
}

/** An organizer sees past their own limits, and not past anybody else's. */
export function deskSeason(
  season: SeasonSettings & { id: string; slug: string },
  table: SeasonTable,
  { isOwner, eventIds }: SeasonViewer,
): Omit<DeskSeason, 'hasFinal' | 'suggestions'> {
  const { events, divisions, schools } = table;
  const reach = reachOf(
    isOwner ? null : season.rankTop,
    events.map(({ id, rankTop }) => (eventIds.has(id) ? null : rankTop)),
  );
  return {
    ...headOf(season, table),
    ...{ id: season.id, slug: season.slug, rankTop: season.rankTop, isYours: isOwner },
    events: events.map((event) => ({ ...eventView(event), id: event.id, isYours: eventIds.has(event.id) })),
    divisions: divisions.map(({ teams, ...division }) => ({
      ...division,
      teams: inShownOrder(
        teams.map((team) => Object.assign(teamView(team, reach), { members: team.members.map(referenceTo) })),
      ),
    })),
    schools: inShownOrder(
      schools.map((school) => ({
        ...schoolView(school, reach),
        members: school.members.map(referenceTo),
      })),
    ),
  };
}
