import { MAX_TEAMS, nameKey } from '@plunge/tournament';
import { cellText } from '../cell-text';
import type { Header } from '../header';
import { type Column, NAME_RANK } from './column-kinds';
import { readAsPeople } from './personal-names';
import { hasSurnameFirst } from './player-names';

const TICK = /^(y|n|yes|no|s[ií]|x|true|false|✓|✔)$/i;
const MAY_BE_TICKS = /captain|capit|leader|l[ií]der|alternate|substitute|home ?school|(middle|high) school/i;
const IGNORED: Column = { kind: null, rank: Infinity };

/** Settles, by what stands under them, the headers that can mean two things. */
export async function columnsByContent(header: Header, columns: readonly Column[]): Promise<Column[]> {
  const body = header.top.filter(({ number }) => number > header.row.number);
  const under = (at: number): string[] => body.map(({ cells }) => cellText(cells[at])).filter(Boolean);
  const best = Math.min(...columns.map(({ rank }) => rank));
  const teamAt = columns.findIndex(({ rank }) => rank === best);
  const nameAt = columns.findIndex(({ kind }) => kind === 'name');
  const labelAt = columns.findIndex(({ kind, rank }) => kind === 'team' && rank > NAME_RANK);
  const schoolAt = columns.findIndex(({ kind }) => kind === 'school');
  const ofCoach =
    nameAt >= 0 &&
    best < NAME_RANK &&
    under(teamAt).length > 0 &&
    !(await sharesTeams(header, teamAt, nameAt, schoolAt));
  const hasParts = ['given', 'surname'].every((part) =>
    columns.some(({ kind, bare }) => bare && kind === part),
  );

  return columns.map((column, at): Column => {
    const cells = column.kind ? under(at) : [];
    // "Captain" and "Homeschool" may be answered with yes or no.
    const isTicks = cells.length > 0 && cells.every((cell) => TICK.test(cell));
    if (isTicks && MAY_BE_TICKS.test(header.row.cells[at] ?? '')) return IGNORED;
    if (column.kind === 'people' && cells.filter(hasSurnameFirst).length > cells.length / 2) {
      return { ...column, kind: 'person' };
    }
    if (column.kind !== 'name') return column;
    if (ofCoach) return IGNORED;
    const labels = under(labelAt);
    const inTeams = new Set(labels).size < labels.length;
    const isPerson = (inTeams || hasParts) && readAsPeople(cells);
    return isPerson ? { ...column, kind: 'person', rank: Infinity } : column;
  });
}

/** Whether a team has rows with different names. Then "Name" is a student's, and otherwise a coach's. */
async function sharesTeams(
  { grid, row }: Header,
  teamAt: number,
  nameAt: number,
  schoolAt: number,
): Promise<boolean> {
  const names = new Map<string, string>();
  let [shared, rows] = [false, 0];
  await grid.eachRow(({ number, cells }) => {
    const [team = '', name = '', school] = [teamAt, nameAt, schoolAt].map((at) =>
      nameKey(cellText(cells[at])),
    );
    if (number > row.number && name !== '') {
      const others = [
        names.get(`${team}\n${school}`),
        names.get(`${team}\n`),
        school ? undefined : names.get(team),
      ];
      shared = team === '' || others.some((other) => other !== undefined && other !== name);
      names.set(`${team}\n${school}`, name).set(team, name);
    }
    return !shared && ++rows <= MAX_TEAMS;
  });
  return shared;
}
