// Who goes from a season's events to its final.
import type { FinalChoice, FinalPreview, SeasonSettings } from '@plunge/contracts';
import { groupedBy, qualify } from '@plunge/tournament';
import type { Team } from '../../model/row-types';
import { latestOf, type SeasonField, type TeamMember } from './season-field';
import { byName, seasonTable, type SeasonTable, type TableTeam } from './season-table';
import type { SeasonViewer } from './season-views';

export interface Finalist extends Pick<Team, 'name' | 'schools'> {
  division: string;
  /** What it was in each event: first where it qualified, and then the latest first. */
  members: [TeamMember, ...TeamMember[]];
}

interface Candidate {
  id: string;
  rank: number;
  row: TableTeam;
  member: TeamMember;
}

interface List {
  /** The event's index, or null for the season's standings. */
  event: number | null;
  division: SeasonTable['divisions'][number];
  candidates: Candidate[];
}

function candidate(row: TableTeam, member: TeamMember, rank: number): Candidate {
  return { id: row.members[0].id, rank, row, member };
}

function seasonLists({ divisions }: SeasonTable): List[] {
  return divisions.map((division) => ({
    event: null,
    division,
    candidates: division.teams.map((row) =>
      candidate(row, row.members.findLast(({ result }) => result) ?? row.members[0], row.rank),
    ),
  }));
}

/** Oldest event first. A team that withdrew from one, or played no match in it, earns no place there. */
function eventLists({ divisions }: SeasonTable): List[] {
  const lists = divisions.flatMap((division) => {
    const candidates = division.teams
      .toSorted(byName)
      .flatMap((row) =>
        row.members.flatMap((member) =>
          member.result?.points && !member.result.withdrawn
            ? candidate(row, member, member.result.place)
            : [],
        ),
      );
    return [...groupedBy(candidates, ({ member }) => member.event)].map(([event, own]) => ({
      event,
      division,
      candidates: own,
    }));
  });
  return lists.sort((x, y) => x.event - y.event);
}

/** The finalists come in the order of their seeds: by the place that qualified them, and then by the season's standings. */
export function finalistsOf(
  season: SeasonSettings,
  field: SeasonField,
  { eventIds }: SeasonViewer,
  choice: FinalChoice,
): { preview: Omit<FinalPreview, 'final' | 'waitingFor'>; finalists: Finalist[] } {
  const table = seasonTable(field, season);
  // As in the season's standings, a rank that somebody else's event withholds is not given away.
  const limits = field.events.map(({ id, rankTop }) => (eventIds.has(id) ? null : rankTop) ?? Infinity);
  const seasonLimit = Math.min(...limits);
  const lists = (choice.from === 'season' ? seasonLists : eventLists)(table);
  const rowIdOf = new Map(field.team.flatMap((members) => members.map(({ id }) => [id, members[0].id])));
  const rowIds = (ids: readonly string[]): Set<string> => new Set(ids.flatMap((id) => rowIdOf.get(id) ?? []));
  const [declined, chosen] = [rowIds(choice.declined), rowIds(choice.chosen)];
  const outcomes = qualify(
    lists.map(({ event, candidates }) =>
      candidates.filter(({ rank }) => rank <= (limits[event ?? -1] ?? seasonLimit)),
    ),
    { top: choice.top, declined, chosen },
  );

  const seasonRank = ({ row }: Candidate): number => Math.min(row.rank, seasonLimit + 1);
  const going = lists
    .flatMap(({ division }, index) =>
      (outcomes[index]?.teams ?? []).flatMap(({ team, status }) =>
        status === 'qualified' ? { ...team, division: division.name } : [],
      ),
    )
    .sort((x, y) => x.rank - y.rank || seasonRank(x) - seasonRank(y));
  const counted = field.events.filter(({ state }) => state === 'counted');
  return {
    preview: {
      choice: { ...choice, declined: [...declined], chosen: [...chosen] },
      lists: lists.map(({ event, division }, index) => {
        const { teams = [], tiedPlaces = 0, openPlaces = 0 } = outcomes[index] ?? {};
        return {
          event: field.events[event ?? -1]?.name ?? null,
          ...{ division: division.name, divisionMessage: division.nameMessage, tiedPlaces, openPlaces },
          teams: teams.map(({ team: { id, rank, row }, ...outcome }) => ({
            id,
            rank,
            name: row.name,
            schools: row.schools,
            ...outcome,
          })),
        };
      }),
      teamIds: going.map(({ id }) => id),
      othersEvents: counted.filter(({ id }) => !eventIds.has(id)).map(({ name }) => name),
    },
    finalists: going.map(({ row, member, division }) => ({
      name: row.name,
      // A school that was spelled in two ways is one school in the final.
      schools: member.ofSchools.flatMap((index) =>
        field.school[index] ? latestOf(field.school[index]).name : [],
      ),
      division,
      members: [member, ...row.members.filter((other) => other !== member).reverse()],
    })),
  };
}
