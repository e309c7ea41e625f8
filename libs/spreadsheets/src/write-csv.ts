// Not translated: an export's headings are its layout, which programs read.
import Papa from 'papaparse';
import { guardFormula } from './cell-text';
import type { Cells } from './grid';
import type { Detail } from './results/details';
import { type ResultRow, resultsCells } from './results/write-results';
import type { ListedTeam } from './teams/listed-team';
import { nameCell, namesCell, playersIn, schoolsIn } from './teams/name-cells';

type ExportedTeam = Pick<ListedTeam, 'name' | 'division' | 'status'> & {
  schools: readonly string[];
  players?: readonly string[];
};

/** Without `players` there is no such column, so the file can be public. */
export function teamsCells(teams: readonly ExportedTeam[], { players }: { players: boolean }): Cells {
  const ifPlayers = (cell: string): string[] => (players ? [cell] : []);
  return [
    ['Team', 'School', 'Division', ...ifPlayers('Players'), 'Status'],
    ...teams.map((team) => [
      nameCell(team.name),
      namesCell(team.schools, schoolsIn),
      nameCell(team.division),
      ...ifPlayers(namesCell(team.players ?? [], playersIn)),
      team.status === 'expected' ? '' : team.status,
    ]),
  ];
}

export function writeTeamsCsv(teams: readonly ExportedTeam[], options: { players: boolean }): string {
  return writeCsv(teamsCells(teams, options));
}

export function writeResultsCsv(rows: readonly ResultRow[], details?: readonly Detail[]): string {
  return writeCsv(resultsCells(rows, details));
}

/** Without the byte-order mark, Excel garbles every accent. */
export function writeCsv(rows: Cells): string {
  const guarded = rows.map((row) =>
    row.map((cell) => (typeof cell === 'string' ? guardFormula(cell) : cell)),
  );
  return `\ufeff${Papa.unparse(guarded)}\r\n`;
}
