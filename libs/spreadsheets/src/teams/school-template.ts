// A spreadsheet for one school's teams. A row over its header names the school.
import { allOf, type Translator } from '@plunge/i18n';
import type { Cells, Row } from '../grid';
import { isFilled } from '../grid';
import type { ListedTeam } from './listed-team';
import { nameCell, nameIn, namesCell, playersIn, schoolsIn } from './name-cells';

/** Every language's label has the program's name, which is never translated, and ends in a colon. */
const LABEL = /\bPlunge\s+Console\b.*:\s*$/i;

export interface Template {
  school: string;
  divisions: readonly string[];
  teams: readonly Pick<ListedTeam, 'name' | 'division' | 'players'>[];
}

export function templateCells({ school, divisions, teams }: Template, t: Translator): Cells {
  const headers = ['team', 'school', 'division', 'players', 'coach', 'email'] as const;
  return [
    [t('reading.template.how')],
    ...(divisions.length > 1
      ? [[t('reading.template.divisions', { divisions: allOf([...divisions]) })]]
      : []),
    [t('reading.template.label'), nameCell(school)],
    headers.map((header) => t(`reading.template.${header}`)),
    ...teams.map(({ name, division, players }) => [
      nameCell(name),
      namesCell([school], schoolsIn),
      nameCell(division),
      namesCell(players, playersIn),
      '',
      '',
    ]),
  ];
}

/** The school whose template this is, from the rows over the header. */
export function templateSchool(above: readonly Row[]): string | undefined {
  const [, school] =
    above
      .map(({ cells }) => cells.filter(isFilled))
      .find(([label = '']) => LABEL.test(label.slice(0, 100))) ?? [];
  return nameIn(school) || undefined;
}
