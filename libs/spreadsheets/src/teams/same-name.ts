import { msg, type Message } from '@plunge/i18n';
import { MAX_NAME_LENGTH, nameKey } from '@plunge/tournament';
import { quoted, quotedList } from '../cell-text';
import { distinctContacts } from '../contacts';
import type { Problems } from '../file-refusal';
import type { TeamRow } from './listed-team';
import { firstFew, NotedRows, rowList } from './row-notes';
import { distinct, faultIn } from './row-values';
import type { TeamRows } from './team-rows';
import { readTimestamps } from './timestamps';

/** A name that every school may well have chosen. */
const NUMBERED = /^((team|equipo|group) ?#?)?(\d+|\p{L})$|^\p{L} team$/iu;
const MAX_IN_A_MIXED_TEAM = 4;

type Rows = [TeamRow, ...TeamRow[]];

interface Context {
  perStudent: boolean;
  sentAt: Map<TeamRow, number>;
  inOrder: boolean;
  problems: Problems;
  warnings: Message[];
}

/** Makes teams, each with a name of its own, from rows that may share one. */
export function teamsFrom(
  { rows, perStudent }: TeamRows,
  problems: Problems,
): { teams: TeamRow[]; warnings: Message[] } {
  const { moments, inOrder } = readTimestamps(rows.map(({ sent }) => sent));
  const sentAt = new Map(rows.map((row, at) => [row, moments[at] ?? NaN]));
  const context: Context = { perStudent, sentAt, inOrder, problems, warnings: [] };
  const teams = groupBy(rows, ({ name }) => nameKey(name))
    .flatMap((group) => (group.length === 1 ? group : teamsNamedAlike(group, context)))
    .sort((a, b) => a.row - b.row);
  // Led by its school's name, a team may now have the name of another.
  for (const twins of groupBy(teams, ({ name }) => nameKey(name)))
    if (twins.length > 1) refuse(twins, context);
  const warnings = [...context.warnings, ...samePlayers(teams), ...(perStudent ? spelledAlike(teams) : [])];
  return {
    teams,
    warnings: [...firstFew(warnings, 'reading.more.names'), ...canceledInNotes(teams)],
  };
}

/** A note chooses between two rows of a team, but is too loose to withdraw one. */
function canceledInNotes(teams: readonly TeamRow[]): Message[] {
  const noted = new NotedRows();
  for (const { row, name, status, notedCanceled } of teams)
    if (notedCanceled && status !== 'withdrawn') noted.add(row, quoted(name));
  return noted.warning('reading.rows.canceled');
}

/** Where each student types the team's name, one may write "The Otters!" and another "Otters". */
function spelledAlike(teams: readonly TeamRow[]): Message[] {
  return groupBy(teams, ({ name }) => nameKey(name).replace(/^the |[\p{P} ]/gu, ''))
    .filter(({ length }) => length > 1)
    .map((rows) =>
      msg('reading.teams.spelledAlike', {
        rows: rowList(rows),
        names: quotedList(rows.map(({ name }) => name)),
      }),
    );
}

/** A form may be sent again to change the team's name. */
function samePlayers(teams: readonly TeamRow[]): Message[] {
  const sent = teams.filter(
    ({ sent, players, status }) => sent && players.length > 1 && status !== 'withdrawn',
  );
  return groupBy(sent, ({ players }) => players.map(nameKey).sort().join('\n'))
    .filter(({ length }) => length > 1)
    .map((rows) => msg('reading.teams.samePlayers', { rows: rowList(rows) }));
}

function groupBy(rows: readonly TeamRow[], keyOf: (row: TeamRow) => unknown): Rows[] {
  const groups = new Map<unknown, Rows>();
  for (const row of rows) {
    const key = keyOf(row);
    if (!groups.get(key)?.push(row)) groups.set(key, [row]);
  }
  return [...groups.values()];
}

function refuse(rows: Rows, { problems }: Context): [] {
  problems.addLine(
    msg('reading.teams.sameName', { rows: rowList(rows), count: rows.length, team: quoted(rows[0].name) }),
  );
  return [];
}

function teamsNamedAlike(rows: Rows, context: Context): TeamRow[] {
  const perStudent = context.perStudent && rows.some(({ players }) => players.length > 0);
  const oneTeam = (group: Rows): TeamRow[] => {
    if (group.length === 1) return group;
    return perStudent ? teamOfStudents(group, context) : rowThatCounts(group, context);
  };
  const groups = bySchool(rows, perStudent);
  if (groups.length === 1) return oneTeam(rows);
  if (groups.some((group) => group.every(({ schools }) => schools.length === 0)))
    return refuse(rows, context);

  const { name } = rows[0];
  const fewFromOne = rows.length <= MAX_IN_A_MIXED_TEAM && groups.some(({ length }) => length === 1);
  const oneDivision = distinct(rows.map(({ division }) => division).filter(Boolean)).length < 2;
  if (perStudent && fewFromOne && oneDivision && !NUMBERED.test(name)) {
    context.warnings.push(msg('reading.teams.mixed', { rows: rowList(rows), team: quoted(name) }));
    return oneTeam(rows);
  }
  const teams = groups.flatMap(oneTeam).map((team) => {
    const led = `${team.schools[0] ?? ''} ${team.name}`.trim();
    const fault = faultIn({ team: [led] });
    if (fault)
      context.problems.add(team.row, msg('reading.teams.longWithSchool', { limit: MAX_NAME_LENGTH }));
    return { ...team, name: led };
  });
  const names = quotedList(teams.map((team) => team.name));
  context.warnings.push(msg('reading.teams.renamed', { rows: rowList(rows), team: quoted(name), names }));
  return teams;
}

/** Rows go together if they share a school. So do two forms that share a player, as one may correct the school. */
function bySchool(rows: Rows, perStudent: boolean): Rows[] {
  const groupOf = new Map<string, TeamRow>();
  const anySchool = rows.find(({ schools }) => schools.length > 0)?.schools ?? [];
  const oneSchool = distinct(rows.flatMap(({ schools }) => schools)).length === anySchool.length;
  if (oneSchool) return [rows];
  let above = anySchool;
  return groupBy(rows, (row) => {
    if (row.schools.length > 0 || !perStudent) above = row.schools;
    // One first name proves nothing, but the same few do.
    const sets = row.players.length > 1 ? [row.players.toSorted().join(' ')] : [];
    const fullNames =
      row.sent === '' ? [] : [...row.players, ...sets].filter((player) => player.includes(' '));
    const keys = [...above.map(nameKey), ...fullNames.map((player) => `\n${nameKey(player)}`)];
    const first = keys.map((key) => groupOf.get(key)).find(Boolean) ?? row;
    for (const key of keys) groupOf.set(key, first);
    return first;
  });
}

function isLive({ status, notedCanceled }: TeamRow): boolean {
  return status !== 'withdrawn' && !notedCanceled;
}

function teamOfStudents(rows: Rows, context: Context): TeamRow[] {
  const [first] = rows;
  const divisions = distinct(rows.map(({ division }) => division).filter(Boolean));
  if (divisions.length > 1) {
    context.problems.addLine(
      msg('reading.teams.twoDivisions', {
        rows: rowList(rows),
        team: quoted(first.name),
        divisions: quotedList(divisions),
      }),
    );
    return [];
  }
  const live = rows.filter(isLive);
  const counted = live.length > 0 ? live : rows;
  if (counted.length < rows.length) {
    const gone = rows.filter((row) => !isLive(row));
    context.warnings.push(
      msg('reading.teams.withdrew', { rows: rowList(gone), count: gone.length, team: quoted(first.name) }),
    );
  }
  const members = counted.flatMap((row) => row.members);
  const named = new Set(members.map(nameKey));
  const captains = distinct(counted.flatMap((row) => row.captains));
  const listed = [...captains.filter((name) => !named.has(nameKey(name))), ...members];
  // Two children in a team may both be Ben, but hardly both Ben Marsh.
  const seen = new Set<string>();
  const players = listed.filter(
    (name) => seen.size < seen.add(nameKey(name)).size || (!first.sent && !name.includes(' ')),
  );
  if (players.length < listed.length) {
    context.warnings.push(
      msg('reading.teams.playerTwice', { rows: rowList(rows), team: quoted(first.name) }),
    );
  }
  const schools = distinct(rows.flatMap((row) => row.schools));
  const fault = faultIn({ player: players, school: schools });
  if (fault) context.problems.add(first.row, fault);
  const statuses = counted.map(({ status }) => status);
  const status =
    (['present', 'late', 'expected'] as const).find((each) => statuses.includes(each)) ?? 'withdrawn';
  const coaches = distinctContacts(rows.flatMap((row) => row.coaches ?? []));
  return [
    {
      ...first,
      schools,
      coaches,
      division: divisions[0] ?? '',
      players,
      status,
      notedCanceled: live.length === 0,
    },
  ];
}

/** Of a team entered more than once: the row that is not canceled, or else the one sent last. */
function rowThatCounts(rows: Rows, context: Context): TeamRow[] {
  const live = rows.filter(isLive);
  const kept = live.length === 1 ? live[0] : sentLast(live.length > 0 ? live : rows, context);
  if (!kept) return refuse(rows, context);
  const key = live.length === 1 ? 'reading.teams.keptLive' : 'reading.teams.keptLast';
  context.warnings.push(msg(key, { rows: rowList(rows), team: quoted(kept.name), row: kept.row }));
  return [kept];
}

function sentLast(rows: readonly TeamRow[], { sentAt, inOrder }: Context): TeamRow | undefined {
  const moment = (row: TeamRow): number => sentAt.get(row) ?? NaN;
  if (rows.some((row) => Number.isNaN(moment(row)))) return undefined;
  const [last, before] = [...rows].sort((a, b) => moment(b) - moment(a) || b.row - a.row);
  if (!last || !before || (moment(last) === moment(before) && !inOrder)) return undefined;
  // Other children in another division are a second team with the same name, and must not be dropped.
  const players = new Set(last.players.map(nameKey));
  const isAnother = (row: TeamRow): boolean =>
    row.division !== last.division &&
    row.players.length > 0 &&
    !row.players.some((name) => players.has(nameKey(name)));
  return rows.some(isAnother) ? undefined : last;
}
