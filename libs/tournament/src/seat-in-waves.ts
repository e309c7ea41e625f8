import { assignTables, type SeatingInput } from './assign-tables';
import { seededRandom, shuffled } from './random';
import { sharedSchool } from './schools';

type Match = SeatingInput['matches'][number];
type Table = SeatingInput['tables'][number];
type Teams = ReadonlyMap<string, SeatingInput['teams'][number]>;

export interface WavesInput<Played extends Match> extends Omit<SeatingInput, 'matches'> {
  /** The matches of each division. */
  groups: readonly (readonly Played[])[];
}

export interface Seat<Played> {
  match: Played;
  table: string;
  wave: number;
}

/** Gives every match a table and a wave, in as few waves as the tables allow. It needs one table at least. */
export function seatInWaves<Played extends Match>(input: WavesInput<Played>): Seat<Played>[] {
  const teams = new Map(input.teams.map((team) => [team.id, team]));
  const random = seededRandom(`${input.seed}/waves`);
  // Matches come best first, so cutting them into waves as they are would show ranks.
  const groups = input.groups.map((group) => shuffled(group, random));
  const waves = spreadFixedTables(cutIntoWaves(groups, input.tables.length), teams);

  return waves.flatMap((matches, index) => {
    const playing = new Set(matches);
    const parts = groups.map((group) => group.filter((match) => playing.has(match)));
    const wave = index + 1;
    const apart = seatSideBySide(parts, input, teams, wave);
    const clashes = ownSchoolCount(apart, input.tables, teams);
    if (clashes === 0 || parts.length === 1) return apart;
    const mixed = seatSideBySide([matches], input, teams, wave);
    return ownSchoolCount(mixed, input.tables, teams) < clashes ? mixed : apart;
  });
}

/** Divisions stay whole where that takes no extra wave. Otherwise the waves are of one size. */
function cutIntoWaves<Played>(groups: readonly Played[][], tables: number): Played[][] {
  const all = groups.flat();
  const count = Math.ceil(all.length / tables);
  const whole: Played[][] = [];
  for (const group of groups.filter(({ length }) => length > 0)) {
    const room = whole.find(({ length }) => length + group.length <= tables);
    if (room) room.push(...group);
    else whole.push([...group]);
  }
  if (whole.length === count && whole.every(({ length }) => length <= tables)) return whole;
  const edge = (wave: number): number => Math.ceil((wave * all.length) / count);
  return Array.from({ length: count }, (_, wave) => all.slice(edge(wave), edge(wave + 1)));
}

function fixedTableOf({ a, b }: Match, teams: Teams): string | undefined {
  return teams.get(a)?.fixedTable ?? teams.get(b)?.fixedTable;
}

/** Two matches that need the same table can both have it, in different waves. */
function spreadFixedTables<Played extends Match>(waves: Played[][], teams: Teams): Played[][] {
  const needing = (wave: Played[], table: string | undefined): number =>
    wave.findIndex((match) => fixedTableOf(match, teams) === table);
  for (const wave of waves) {
    for (const [index, match] of wave.entries()) {
      const table = fixedTableOf(match, teams);
      if (table === undefined || needing(wave, table) === index) continue;
      const other = waves.find((each) => needing(each, table) < 0 && needing(each, undefined) >= 0);
      if (other) wave.splice(index, 1, ...other.splice(needing(other, undefined), 1, match));
    }
  }
  return waves;
}

/** Each part takes its fixed tables and then the next run of the others, so that it stays in one part of the room. */
function seatSideBySide<Played extends Match>(
  parts: readonly Played[][],
  { tables, seed }: WavesInput<Played>,
  teams: Teams,
  wave: number,
): Seat<Played>[] {
  const unclaimed = new Map(tables.map((table) => [table.id, table]));
  const claim = (match: Match): Table[] => {
    const table = unclaimed.get(fixedTableOf(match, teams) ?? '');
    return table && unclaimed.delete(table.id) ? [table] : [];
  };
  const claims = parts.map((matches) => ({ matches, fixed: matches.flatMap(claim) }));
  const free = [...unclaimed.values()];
  return claims.flatMap(({ matches, fixed }, index) => {
    const run = index === parts.length - 1 ? free : free.splice(0, matches.length - fixed.length);
    const seats = assignTables({
      matches,
      tables: [...run, ...fixed],
      teams: matches.flatMap(({ a, b }) => [a, b]).flatMap((id) => teams.get(id) ?? []),
      seed: `${seed}/${wave}/${index}`,
    });
    return matches.flatMap((match, at) => (seats[at] ? [{ match, table: seats[at], wave }] : []));
  });
}

function ownSchoolCount(seats: readonly Seat<Match>[], tables: readonly Table[], teams: Teams): number {
  const monitors = new Map(tables.map(({ id, schools = [] }) => [id, schools]));
  return seats.filter(({ match: { a, b }, table }) =>
    [a, b].some((id) => sharedSchool(monitors.get(table) ?? [], teams.get(id)?.schools ?? [])),
  ).length;
}
