import {
  EXPORTS,
  type DeskSeason,
  type ExportQuery,
  type SeasonExportQuery,
  type TemplateQuery,
} from '@plunge/contracts';
import { found, stemOf, type Facts } from '@plunge/event';
import { writeCsv, writeXlsx, type Cells } from '@plunge/spreadsheets';
import { EXPORT_CELLS } from './export-cells';
import { stagesAt } from './result-rows';
import { schoolTemplate } from './school-template';
import { seasonSchoolsCells, seasonTeamsCells } from './season-cells';

const XLSX = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

interface File {
  name: string;
  type: string;
  content: Buffer;
}

async function fileOf(stem: string, sheet: string, cells: Cells, format: 'csv' | 'xlsx'): Promise<File> {
  const name = `${stem}.${format}`;
  return format === 'csv'
    ? { name, type: 'text/csv; charset=utf-8', content: Buffer.from(writeCsv(cells)) }
    : { name, type: XLSX, content: await writeXlsx(sheet, cells) };
}

export async function exportFile(facts: Facts, asked: string, { format, stage }: ExportQuery): Promise<File> {
  const kind = found(
    EXPORTS.find((each) => each === asked),
    'export',
  );
  found(stagesAt(facts, stage)[0], 'stage');
  const cells = EXPORT_CELLS[kind](facts, stage);
  const stem = `${stemOf(facts.event.name)}-${kind}${stage > 1 && kind !== 'teams' ? `-stage-${stage}` : ''}`;
  return fileOf(stem, kind, cells, format);
}

export function templateFile(facts: Facts, schoolId: string, { format }: TemplateQuery): Promise<File> {
  const school = found(facts.schools.get(schoolId), 'school');
  return fileOf(`${stemOf(school.name)}-teams`, 'teams', schoolTemplate(facts, school), format);
}

const SEASON_CELLS = new Map([
  ['teams', seasonTeamsCells],
  ['schools', seasonSchoolsCells],
]);

export function seasonFile(season: DeskSeason, asked: string, { format }: SeasonExportQuery): Promise<File> {
  const cellsOf = found(SEASON_CELLS.get(asked), 'export');
  return fileOf(`${stemOf(season.name)}-${asked}`, asked, cellsOf(season), format);
}
