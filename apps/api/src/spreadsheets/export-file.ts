import { EXPORTS, type ExportQuery } from '@plunge/contracts';
import { found, stemOf, type Facts } from '@plunge/event';
import { writeCsv, writeXlsx } from '@plunge/spreadsheets';
import { EXPORT_CELLS } from './export-cells';
import { stagesAt } from './result-rows';

const XLSX = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

export async function exportFile(
  facts: Facts,
  asked: string,
  { format, stage }: ExportQuery,
): Promise<{ name: string; type: string; content: Buffer }> {
  const kind = found(
    EXPORTS.find((each) => each === asked),
    'export',
  );
  found(stagesAt(facts, stage)[0], 'stage');
  const cells = EXPORT_CELLS[kind](facts, stage);
  const name = `${stemOf(facts.event.name)}-${kind}${stage > 1 && kind !== 'teams' ? `-stage-${stage}` : ''}.${format}`;
  return format === 'csv'
    ? { name, type: 'text/csv; charset=utf-8', content: Buffer.from(writeCsv(cells)) }
    : { name, type: XLSX, content: await writeXlsx(kind, cells) };
}
