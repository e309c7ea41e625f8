import { MAX_NAME_LENGTH, MAX_TEAMS, nameKey, TEAM_STATUSES, type TeamStatus } from '@plunge/tournament';
import { cellList, cellText, quoted } from '../cell-text';
import { FileRefusal, Problems } from '../file-refusal';
import type { Row } from '../grid';
import { eachDataRow, headerKey, type Reading } from '../header';
import { withCommas } from '../limits';
import { openFile } from '../open-file';
import type { TeamField } from './team-columns';
import { type ReadTeamsOptions, teamLayout } from './team-layout';

/** Where a team with no division plays. */
export const DEFAULT_DIVISION = 'Open';

export interface ListedTeam {
  name: string;
  schools: string[];
  /** Empty if the file gives none. */
  division: string;
  players: string[];
  status: TeamStatus;
}

export interface TeamsFile {
  teams: (ListedTeam & { row: number })[];
  warnings: string[];
  reading: Reading;
}

const STATUS_WORDS: Record<TeamStatus, string[]> = {
  expected: ['', '-', 'expected', 'registered', 'confirmed'],
  present: ['present', 'checkedin', 'here', 'arrived'],
  late: ['late'],
  withdrawn: ['withdrawn', 'withdrew', 'dropped', 'droppedout', 'cancelled', 'canceled'],
};
const MOST_IN_A_TEAM = 50;
const FORMULA_ERROR = /^#(N\/A|REF!|NAME\?|VALUE!|DIV\/0!|ERROR!|SPILL!)$/;
/** What UTF-8 looks like once a program has read it as Windows-1252, and the mark for a lost letter. */
const GARBLED = /Ã[\u00a1-\u00bf]|â€|\ufffd/;

/** Reads a teams file whole, or throws a `FileRefusal`. */
export async function readTeams(bytes: Uint8Array, options: ReadTeamsOptions = {}): Promise<TeamsFile> {
  const grids = await openFile(bytes, options.encoding ?? (options.typed ? 'UTF-8' : undefined));
  const layout = await teamLayout(grids, options);
  const problems = new Problems(layout.reading);
  const teams = new Map<string, TeamsFile['teams'][number]>();
  const divisions = new Map([[nameKey(DEFAULT_DIVISION), DEFAULT_DIVISION]]);

  const ignored = await eachDataRow(layout, problems, (row) => {
    const team = teamIn(row, layout.fields);
    if (typeof team === 'string') return problems.add(row.number, team);
    const twin = teams.get(nameKey(team.name));
    if (twin) {
      const cause = `both have the team ${quoted(twin.name)}. Rename or remove one.`;
      return problems.addLine(`Rows ${twin.row} and ${row.number} ${cause}`);
    }
    if (teams.size === MAX_TEAMS) {
      throw new FileRefusal(`Row ${row.number} is past the limit of ${withCommas(MAX_TEAMS)} teams.`);
    }
    // "junior." and "Junior" are one division, spelled as it first was.
    const divisionKey = nameKey(team.division).replace(/(?<=\w)\.$/, '');
    const division = divisions.get(divisionKey) ?? team.division;
    divisions.set(divisionKey, division);
    teams.set(nameKey(team.name), { ...team, division, row: row.number });
  });
  problems.refuseIfAny();

  const list = [...teams.values()];
  return {
    teams: list,
    warnings: [...layout.warnings, ...ignored, ...doubts(list)],
    reading: layout.reading,
  };
}

/** The row's team, or what is wrong with it. */
function teamIn({ cells }: Row, fields: readonly (TeamField | null)[]): ListedTeam | string {
  const under = (field: TeamField): string[] => cells.filter((_, index) => fields[index] === field);
  const name = cellText(under('team')[0]);
  const division = cellText(under('division')[0]);
  const schools = under('school').flatMap((cell) => cellList(cell));
  const players = under('players').flatMap((cell) => cellList(cell));
  const statusText = cellText(under('status')[0]);
  const status = TEAM_STATUSES.find((each) =>
    STATUS_WORDS[each].includes(headerKey(statusText) || statusText),
  );

  if (nameKey(name) === '') return 'the team has no name.';
  for (const [whose, names] of Object.entries({
    team: [name],
    division: [division],
    school: schools,
    player: players,
  })) {
    if (names.length > MOST_IN_A_TEAM) return `there are more ${whose}s than the limit of ${MOST_IN_A_TEAM}.`;
    if (names.some((each) => each.length > 2 * MAX_NAME_LENGTH || [...each].length > MAX_NAME_LENGTH)) {
      return `the name of a ${whose} is longer than the limit of ${MAX_NAME_LENGTH} characters.`;
    }
    const error = names.find((each) => FORMULA_ERROR.test(each));
    if (error) return `the ${whose} is ${error}, from a formula that failed.`;
  }
  if (!status) return `${quoted(statusText)} is not a status. Use ${TEAM_STATUSES.join(', ')} or nothing.`;
  const keys = schools.map(nameKey);
  const distinct = schools.filter((_, at) => at === keys.indexOf(keys[at] ?? ''));
  return { name, schools: distinct, division, players, status };
}

function doubts(teams: TeamsFile['teams']): string[] {
  const warnings = teams.length === 0 ? ['There are no teams under the header.'] : [];
  const garbled = teams.find(({ name, schools }) => GARBLED.test(name + schools.join()));
  if (garbled)
    warnings.push(
      `Row ${garbled.row} seems to have garbled letters. Choose another encoding, or retype them.`,
    );
  const last = teams.at(-1);
  if (last && /^(grand )?totals?\b/i.test(last.name)) {
    warnings.push(`Row ${last.row}, ${quoted(last.name)}, was read as a team. Remove it if it is not one.`);
  }
  const undivided = teams.filter(({ division }) => division === '');
  if (undivided[0] && undivided.length < teams.length) {
    const others = undivided.length > 1 ? `and ${undivided.length - 1} more have` : 'has';
    warnings.push(`Row ${undivided[0].row} ${others} no division, which means "${DEFAULT_DIVISION}".`);
  }
  return warnings;
}
