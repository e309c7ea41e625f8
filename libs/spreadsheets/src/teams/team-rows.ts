import { msg, type Message } from '@plunge/i18n';
import { MAX_TEAMS, nameKey } from '@plunge/tournament';
import { cellText, quoted } from '../cell-text';
import { FileRefusal, isFault, type Problems } from '../file-refusal';
import type { Row } from '../grid';
import { eachDataRow } from '../header';
import { type Heading, headingIn, isTotal, loneText, possibleHeadingsHold } from './headings';
import { indexesOf, type Layout } from './layout';
import type { TeamRow } from './listed-team';
import { nameIn } from './name-cells';
import { mayBeOneOrTwo } from './player-names';
import { NotedRows } from './row-notes';
import { NO_NAME, rowReader } from './row-reader';
import { divisionSpeller, faultIn, isWaitlisted, rowCounter, statusText } from './row-values';
import { type Fields, personColumns, type TeamField } from './team-columns';

const MAX_NAMES = 100 * MAX_TEAMS;

interface Line extends TeamRow {
  heading?: Heading;
  /** A row was left out just before, so a blank team cell cannot be taken from above. */
  afterHidden: boolean;
}

export interface TeamRows {
  rows: TeamRow[];
  /** Whether each row is one student, so that a team's name is expected to repeat. */
  perStudent: boolean;
  warnings: Message[];
}

export function tooManyTeams(row: number): FileRefusal {
  return new FileRefusal(msg('reading.teams.tooManyTeams', { row, limit: MAX_TEAMS }));
}

/** Reads each row by itself, and then gives it what the rows above it imply: a division, or a team. */
export async function readTeamRows(layout: Layout, problems: Problems): Promise<TeamRows> {
  const { fields, columns } = layout;
  const [split, lossy, waiting] = [new NotedRows(), new NotedRows(), new NotedRows()];
  const read = rowReader(layout, split, lossy);
  const persons = personColumns(columns, indexesOf(fields, 'players'));
  const [hidden, commas, totals] = [new NotedRows(), new NotedRows(), new NotedRows()];
  const lists = persons.flatMap(({ at, kind }) => (kind === 'people' ? at : []));
  const lines: Line[] = [];
  const count = rowCounter();
  const names = new Set<string>();
  let [held, afterHidden] = [0, false];

  function visit(row: Row): void {
    count(row);
    if (/\d/.test(loneText(row)) && isTotal(loneText(row))) return totals.add(row.number);
    const heading = headingIn(row, fields);
    if ((row.hidden || isWaitlisted(statusText(row.cells, layout))) && !heading?.sure) {
      const name = nameIn(row.cells[fields.indexOf('team')]);
      afterHidden ||= name !== '';
      return (row.hidden ? hidden : waiting).add(row.number, name ? quoted(name) : undefined);
    }
    const team = read(heading?.sure ? { ...row, cells: [] } : row);
    if (isFault(team)) return problems.add(row.number, team);
    if (team.name === '' && !heading) {
      if (team.players.length + team.schools.length === 0 && team.division === '') return;
      if (team.players.length !== 1) return problems.add(row.number, NO_NAME);
    }
    if (team.name && !heading && names.add(nameKey(team.name)).size > MAX_TEAMS)
      throw tooManyTeams(row.number);
    held += team.players.length + team.schools.length;
    if (held > MAX_NAMES) {
      throw new FileRefusal(msg('reading.teams.tooManyInList', { row: row.number, limit: MAX_NAMES }));
    }
    lines.push({ ...team, heading, afterHidden });
    if (lists.some((at) => mayBeOneOrTwo(cellText(row.cells[at])))) commas.add(row.number);
    afterHidden = false;
  }
  const ignored = await eachDataRow(layout, problems, visit, (row) => {
    if (headingIn(row)?.sure) visit(row);
  });

  const headings = new NotedRows();
  const rows = underHeadings(lines, layout, headings, problems);
  const [only, ...others] = persons.filter(({ kind }) => kind !== 'captain');
  const sent = rows.some((row) => row.sent !== '');
  const oneEach = only?.kind !== 'people' || (!sent && rows.every(({ members }) => members.length < 2));
  const hasCaptains = persons.some(({ kind }) => kind === 'captain');
  const perStudent =
    only !== undefined &&
    others.length === 0 &&
    oneEach &&
    (!hasCaptains || (!sent && repeatsCaptains(rows)));
  const continued = new NotedRows();
  const named = withTeamsFromAbove(rows, perStudent && !sent, continued, problems);
  if (rows.some(({ name }) => name === '')) fillGroups(named, fields);

  return {
    rows: named,
    perStudent,
    warnings: [
      ...ignored,
      ...hidden.warning('reading.rows.hidden'),
      ...waiting.warning('reading.rows.waiting'),
      ...split.warning('reading.rows.split'),
      ...lossy.warning('reading.rows.contacts'),
      ...headings.warning('reading.rows.notTeams'),
      ...totals.warning('reading.rows.totals'),
      ...continued.warning('reading.rows.continued'),
      ...commas.warning('reading.rows.commas'),
    ],
  };
}

/** Whether some team has several rows, and none has two captains. With two, it could be two teams of one name. */
function repeatsCaptains(rows: readonly TeamRow[]): boolean {
  const teamOf = ({ name, schools }: TeamRow): string => nameKey(`${name}|${schools[0]}`);
  const led = rows.filter(({ captains }) => captains.length > 0);
  const pairs = new Set(led.map((row) => `${teamOf(row)}|${nameKey(row.captains.join())}`));
  return new Set(rows.map(teamOf)).size < rows.length && pairs.size === new Set(led.map(teamOf)).size;
}

/** The rows that are not headings. One with no division or school of its own gets that of the heading over it. */
function underHeadings(lines: Line[], { above }: Layout, noted: NotedRows, problems: Problems): Line[] {
  // A title is merged across the table too, so over the header only the words count.
  const first =
    above && lines.some(({ heading }) => heading) ? headingIn({ ...above, merged: false }) : undefined;
  const possibleHold = possibleHeadingsHold(lines, first);
  const spell = divisionSpeller();
  let division = first && (first.sure || possibleHold) ? first.text : '';
  let schools: string[] = [];
  return lines.flatMap((line, at) => {
    if (!line.heading || !(line.heading.sure || possibleHold)) {
      return {
        ...line,
        division: spell(line.division || division),
        schools: line.schools.length > 0 ? line.schools : schools,
      };
    }
    if (line.heading.school) schools = [line.heading.text];
    else division = nameIn(line.heading.text);
    noted.add(line.row, quoted(line.heading.text));
    const fault = at < lines.length - 1 && faultIn({ division: [division], school: schools });
    if (fault) problems.add(line.row, fault);
    return [];
  });
}

/** Where teams were merged down their rows, so were the schools and divisions in columns to their left. */
function fillGroups(rows: TeamRow[], fields: Fields): void {
  const groupsTeams = (field: TeamField): boolean => fields.slice(0, fields.indexOf('team')).includes(field);
  const [bySchool, byDivision] = [groupsTeams('school'), groupsTeams('division')];
  rows.forEach((row, at) => {
    if (bySchool && row.schools.length === 0) row.schools = rows[at - 1]?.schools ?? [];
    if (byDivision) row.division ||= rows[at - 1]?.division ?? '';
  });
}

/**
 * Merged cells saved as CSV leave the team on its first row only. Where the file repeats its teams instead, a
 * blank means a student who has none.
 */
function withTeamsFromAbove(
  lines: Line[],
  allowed: boolean,
  noted: NotedRows,
  problems: Problems,
): TeamRow[] {
  const keys = lines.flatMap(({ name, schools }) => (name ? `${nameKey(name)}\n${schools[0]}` : []));
  const merged = allowed && new Set(keys).size === keys.length;
  let above: Line | undefined;
  return lines.flatMap((line) => {
    if (line.afterHidden) above = undefined;
    if (line.name !== '') return (above = line);
    if (
      !merged ||
      !above ||
      line.players.length === 0 ||
      (line.division && line.division !== above.division)
    ) {
      const isStudent = allowed && line.players.length > 0;
      problems.add(line.row, isStudent ? msg('reading.teams.noTeam') : NO_NAME);
      return [];
    }
    noted.add(line.row);
    const status = above.status === 'withdrawn' ? above.status : line.status;
    return {
      ...line,
      name: above.name,
      status,
      schools: line.schools.length > 0 ? line.schools : above.schools,
    };
  });
}
