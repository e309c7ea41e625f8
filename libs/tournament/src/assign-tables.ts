import { cheapestMatching } from './matching/cheapest-matching';
import { NO_EDGE } from './matching/cost';
import { seededRandom, shuffled } from './random';
import { membersBySchool } from './schools';

export interface SeatingInput {
  matches: readonly { a: string; b: string }[];
  /** `schools` are those of the table's monitor. */
  tables: readonly { id: string; schools?: readonly string[] }[];
  /** `visited` has a table's id once for each round the team spent there. */
  teams: readonly {
    id: string;
    schools: readonly string[];
    fixedTable?: string;
    visited: readonly string[];
  }[];
  seed: string;
}

type Table = SeatingInput['tables'][number];

/** A match that needs a table. */
interface Party {
  match: number;
  schools: string[];
  visited: string[];
}

/** How far past the tables needed to look for a monitor from another school. */
const SPARE_TABLES = 16;

/**
 * A table's id for each match, or undefined for those that must wait for one. Fixed tables come first, then
 * monitors from other schools, then the first tables of the list, then tables that the teams have seen least.
 */
export function assignTables({ matches, tables, teams, seed }: SeatingInput): (string | undefined)[] {
  const random = seededRandom(`${seed}/tables`);
  const teamsById = new Map(teams.map((team) => [team.id, team]));
  const free = new Map(tables.map((table) => [table.id, table]));
  const seats = matches.map((): string | undefined => undefined);

  const parties: Party[] = [];
  for (const [match, { a, b }] of shuffled([...matches.entries()], random)) {
    const sides = [a, b].flatMap((id) => teamsById.get(id) ?? []);
    const fixed = sides.find(
      ({ fixedTable }) => fixedTable !== undefined && free.has(fixedTable),
    )?.fixedTable;
    if (fixed === undefined) {
      parties.push({
        match,
        schools: sides.flatMap(({ schools }) => schools),
        visited: sides.flatMap(({ visited }) => visited),
      });
    } else {
      seats[match] = fixed;
      free.delete(fixed);
    }
  }

  const seated = parties.slice(0, free.size);
  for (const [party, table] of seat(seated, [...free.values()].slice(0, seated.length + SPARE_TABLES))) {
    seats[party.match] = table.id;
  }
  return seats;
}

/** Even vertices are parties, padded with empty ones for the spare tables, and odd vertices are tables. */
function seat(parties: readonly Party[], tables: readonly Table[]): [Party, Table][] {
  const count = tables.length;
  const ownSchool = new Uint8Array(count * count);
  const monitors = membersBySchool(tables);
  for (const [school, members] of membersBySchool(parties)) {
    for (const table of monitors.get(school) ?? [])
      for (const party of members) ownSchool[party * count + table] = 1;
  }

  const visits = new Uint8Array(count * count);
  const positions = new Map(tables.map(({ id }, index) => [id, index]));
  parties.forEach(({ visited }, party) => {
    for (const table of visited.flatMap((id) => positions.get(id) ?? [])) {
      visits[party * count + table] = (visits[party * count + table] ?? 0) + 1;
    }
  });

  const allVisits = parties.reduce((sum, { visited }) => sum + visited.length, 1);
  const cell = (u: number, v: number): number => (u % 2 === 0 ? (u >> 1) * count + (v >> 1) : cell(v, u));
  const pairs = cheapestMatching({
    size: 2 * count,
    major: (u, v) => (u % 2 === v % 2 ? NO_EDGE : (ownSchool[cell(u, v)] ?? 0)),
    minor: (u, v) => {
      if (u % 2 === v % 2) return 0;
      const at = cell(u, v);
      const pastNeeded = (at % count) - parties.length + 1;
      if (at >= parties.length * count) return pastNeeded > 0 ? 0 : allVisits;
      return Math.max(0, pastNeeded) * allVisits + (visits[at] ?? 0);
    },
  });

  return (pairs ?? []).flatMap(([u, v]): [Party, Table][] => {
    const [party, table] = [parties[Math.floor(cell(u, v) / count)], tables[cell(u, v) % count]];
    return party && table ? [[party, table]] : [];
  });
}
