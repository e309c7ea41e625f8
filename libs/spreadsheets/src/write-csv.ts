import Papa from 'papaparse';
import { guardFormula } from './cell-text';
import type { ResultNote } from './results/result-row';
import type { ListedTeam } from './teams/read-teams';

export interface ResultRow {
  round: number;
  a: string;
  b?: string;
  points?: { a: number; b: number };
  note?: ResultNote;
}

type ExportedTeam = Pick<ListedTeam, 'name' | 'division' | 'status'> & {
  schools: readonly string[];
  players?: readonly string[];
};

/** Without `players` there is no such column, so the file can be public. */
export function writeTeamsCsv(teams: readonly ExportedTeam[], { players }: { players: boolean }): string {
  const ifPlayers = (cell: string): string[] => (players ? [cell] : []);
  return csv([
    ['Team', 'School', 'Division', ...ifPlayers('Players'), 'Status'],
    ...teams.map((team) => [
      team.name,
      team.schools.join('; '),
      team.division,
      ...ifPlayers(team.players?.join('; ') ?? ''),
      team.status === 'expected' ? '' : team.status,
    ]),
  ]);
}

export function writeResultsCsv(rows: readonly ResultRow[]): string {
  return csv([
    ['Round', 'Team A', 'Team B', 'Points A', 'Points B', 'Note'],
    ...rows.map(({ round, a, b = '', points, note = '' }) => [
      round,
      a,
      b,
      points?.a ?? '',
      points?.b ?? '',
      note,
    ]),
  ]);
}

/** Without the byte-order mark, Excel garbles every accent. */
function csv(rows: (string | number)[][]): string {
  const guarded = rows.map((row) =>
    row.map((cell) => (typeof cell === 'string' ? guardFormula(cell) : cell)),
  );
  return `\ufeff${Papa.unparse(guarded)}\r\n`;
}
