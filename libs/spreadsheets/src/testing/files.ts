import { strToU8, zipSync } from 'fflate';
import writeXlsxFile from 'write-excel-file/node';
import { FileRefusal } from '../file-refusal';

type Cell = string | number | null;

export const text = (...lines: string[]) => Buffer.from(`${lines.join('\n')}\n`);

/** A workbook as another program writes it. */
export function workbook(sheets: Record<string, Cell[][]>) {
  return writeXlsxFile(Object.entries(sheets).map(([sheet, data]) => ({ sheet, data }))).toBuffer();
}

export function zip(parts: Record<string, string | Uint8Array>) {
  const entries = Object.entries(parts).map(([path, part]) => [
    path,
    typeof part === 'string' ? strToU8(part) : part,
  ]);
  return Buffer.from(zipSync(Object.fromEntries(entries), { level: 1, mtime: '2024-01-01' }));
}

/** The parts of a one-sheet workbook with the given XML inside its worksheet. */
export function workbookParts(worksheet: string) {
  return {
    'xl/workbook.xml': '<workbook><sheets><sheet name="Teams" r:id="r1"/></sheets></workbook>',
    'xl/_rels/workbook.xml.rels':
      '<Relationships><Relationship Id="r1" Type="x/worksheet" Target="worksheets/sheet1.xml"/></Relationships>',
    'xl/worksheets/sheet1.xml': `<?xml version="1.0"?>\n<worksheet>${worksheet}</worksheet>`,
  };
}

export const cell = (address: string, value: string) =>
  `<c r="${address}" t="inlineStr"><is><t>${value}</t></is></c>`;

export const sheetData = (...rows: string[]) =>
  `<sheetData>${rows.map((cells) => `<row>${cells}</row>`).join('')}</sheetData>`;

export async function refusalOf(reading: Promise<unknown>) {
  const outcome = await reading.catch((error) => error);
  if (outcome instanceof FileRefusal) return outcome;
  throw new Error(
    `Expected a refusal, but got ${outcome instanceof Error ? outcome.stack : JSON.stringify(outcome)}`,
  );
}
