import { assignTables, type SeatingInput } from './assign-tables';
import { nameKey } from './name-key';
import { seededRandom, shuffled } from './random';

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

  const clashing = clashTest(input.tables, teams);
  const seats = waves.flatMap((matches, index) => {
    const playing = new Set(matches);
    const parts = groups.map((group) => group.filter((match) => playing.has(match)));
    const wave = index + 1;
    const apart = seatSideBySide(parts, input, teams, wave);
    const clashes = apart.filter(clashing).length;
    if (clashes === 0 || parts.length === 1) return apart;
    const mixed = seatSideBySide([matches], input, teams, wave);
    return mixed.filter(clashing).length < clashes ? mixed : apart;
  });
  const places = waves.flatMap((_, index) => input.tables.map(({ id }) => ({ table: id, wave: index + 1 })));
  return waves.length > 1 ? tradeAcrossWaves(seats, places, clashing, teams) : seats;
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

type ClashTest = (seat: { match: Match; table: string }) => boolean;

/** Whether a match is at a table whose monitor is from one of its schools. */
function clashTest(tables: readonly Table[], teams: Teams): ClashTest {
  const keysOf = ({ id, schools = [] }: Table): [string, string[]] => [
    id,
    schools.map(nameKey).filter(Boolean),
  ];
  const [monitors, players] = [new Map(tables.map(keysOf)), new Map([...teams.values()].map(keysOf))];
  return ({ match: { a, b }, table }) =>
    (monitors.get(table) ?? []).some(
      (school) => players.get(a)?.includes(school) || players.get(b)?.includes(school),
    );
}

/** A wave can hold more of one school than its monitors can avoid, while another has room for them. */
function tradeAcrossWaves<Played extends Match>(
  seats: readonly Seat<Played>[],
  places: readonly { table: string; wave: number }[],
  clashing: ClashTest,
  teams: Teams,
): Seat<Played>[] {
  const held = new Map(seats.map(({ match, table, wave }) => [`${table} ${wave}`, match]));
  const room = places.map((place) => ({ ...place, match: held.get(`${place.table} ${place.wave}`) }));
  const movable = room.filter(({ match, table }) => !match || fixedTableOf(match, teams) !== table);
  const cost = (match: Played | undefined, table: string): number =>
    Number(!!match && clashing({ match, table }));
  for (const from of movable) {
    if (cost(from.match, from.table) === 0) continue;
    const to = movable.find(
      ({ match, table }) => cost(from.match, table) + cost(match, from.table) <= cost(match, table),
    );
    if (to) [from.match, to.match] = [to.match, from.match];
  }
  return room.flatMap(({ match, table, wave }) => (match ? [{ match, table, wave }] : []));
}
