import { cellLines } from '../cell-text';
import { type Grid, isFilled, type Row } from '../grid';
import type { Header } from '../header';
import { loneText } from './headings';
import { playersIn } from './name-cells';
import { isLikelyPerson, readAsTeams } from './personal-names';

const MAX_CELL_LENGTH = 300;
const WITH_COLON = /^([^:]+): (.+,.+)$/;
const SHAPES = [/^(.+?)(?::| [-–—=]) (.+)$/, /^(.+?) \((.+)\)$/, /^([^,]+), ?(.+)$/];

/** Whether a cell lists several people. */
export function listsPlayers(cell: string): boolean {
  const names = playersIn(cell);
  return names.length > 1 && names.filter(isLikelyPerson).length >= names.length / 2;
}

/** A cell such as "Otters (Ada Quill, Ben Marsh)", or with the players on lines under the team, in its two parts. */
export function splitTeamCell(cell = ''): [team: string, players: string] | undefined {
  if (cell.length > MAX_CELL_LENGTH) return undefined;
  const text = cellLines(cell);
  for (const shape of [...SHAPES.slice(0, 2), /^([^;]+);(.+)$/]) {
    const [, team = '', players = ''] = shape.exec(text) ?? [];
    if (team && listsPlayers(players)) return [team, players];
  }
  return undefined;
}

function teamAndPlayers(row: Row, arePlayers: (text: string) => boolean): string[] | undefined {
  const line = loneText(row);
  for (const shape of SHAPES) {
    const [, team = '', players = ''] = shape.exec(line) ?? [];
    if (team && arePlayers(players)) return [team, players];
  }
  return WITH_COLON.exec(line)?.slice(1);
}

/**
 * A list of lines such as "Otters: Ada, Ben" as two columns, if it is one. Left whole, each line would be a
 * team's name, and so public.
 */
export function splitAtPlayers({ grid, top }: Header): Grid | undefined {
  const teams = top.flatMap((row) => teamAndPlayers(row, listsPlayers)?.[0] ?? []);
  const isOneColumn = top.every(({ cells }) => cells.filter(isFilled).length === 1);
  if (!isOneColumn || teams.length < top.length / 3) return undefined;
  const haveColons = top.filter((row) => WITH_COLON.test(loneText(row))).length > teams.length / 2;
  // "Hale, Maya, Ito, Omar" starts with a surname, and not with a team.
  if (!readAsTeams(teams) && (!haveColons || teams.some(isLikelyPerson))) return undefined;
  const hasPerson = (text: string): boolean => playersIn(text).length > 1 || isLikelyPerson(text);
  return {
    ...grid,
    eachRow: (visit) =>
      grid.eachRow((row) => visit({ ...row, cells: teamAndPlayers(row, hasPerson) ?? row.cells })),
  };
}
