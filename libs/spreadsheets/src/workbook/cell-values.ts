import { type Archive, overfullWorkbook } from './archive';
import { scanXml, unescapeXml } from './scan-xml';

/** What a workbook's cells refer to. */
export interface CellTables {
  strings: string[];
  /** By style number: whether it shows a number as a date. */
  dateStyles: boolean[];
  from1904: boolean;
}

/** Text is counted with what it costs to hold each string, so that millions of tiny ones are refused too. */
export const MAX_TEXT = 30_000_000;
const COST_OF_A_STRING = 30;
const MAX_STYLES = 65_536;
const DAY = 86_400_000;

export async function readSharedStrings(archive: Archive, path: string): Promise<string[]> {
  const strings: string[] = [];
  let [text, size, inText, inPhonetics] = ['', 0, false, false];
  const count = (cost: number): void => {
    size += cost;
    if (size > MAX_TEXT) throw overfullWorkbook();
  };
  await scanXml(archive, path, {
    open(tag) {
      if (tag === 'rPh') inPhonetics = true;
      inText = tag === 't' && !inPhonetics;
    },
    text(piece) {
      if (!inText) return;
      count(piece.length + (text === '' ? 0 : COST_OF_A_STRING));
      text += piece;
    },
    close(tag) {
      inText = false;
      if (tag === 'rPh') inPhonetics = false;
      if (tag !== 'si') return;
      count(COST_OF_A_STRING);
      // A copy, since a slice would keep the whole piece of XML around it alive.
      strings.push(Buffer.from(unescapeXml(text)).toString());
      text = '';
    },
  });
  return strings;
}

export async function readDateStyles(archive: Archive, path: string): Promise<boolean[]> {
  const dateFormats = new Set([14, 15, 16, 17, 22]);
  const styles: boolean[] = [];
  let inCellStyles = false;
  await scanXml(archive, path, {
    open(tag, attributes) {
      if (tag === 'cellXfs') inCellStyles = true;
      if (tag === 'xf' && inCellStyles) styles.push(dateFormats.has(Number(attributes()['numFmtId'])));
      if (tag !== 'numFmt') return;
      const { numFmtId, formatCode = '' } = attributes();
      const code = unescapeXml(formatCode.slice(0, 255)).replace(/"[^"]*"|\[[^\]]*\]|\\./g, '');
      if (/[dy]/i.test(code)) dateFormats.add(Number(numFmtId));
    },
    done: () => styles.length + dateFormats.size > MAX_STYLES,
  });
  return styles;
}

export function cellValue(raw: string, type: string, style: number, tables: CellTables): string {
  if (raw === '') return '';
  if (type === 's') return tables.strings[Number(raw)] ?? '';
  if (type === 'b') return raw === '1' ? 'TRUE' : 'FALSE';
  const number = Number(raw);
  if (type !== 'n' || !Number.isFinite(number)) return unescapeXml(raw);
  // Excel turns a division typed as "3-5" into a date. Shown as one, the mishap can be recognized.
  if (tables.dateStyles[style] && number > 0 && number < 100_000) {
    const dayZero = tables.from1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30);
    const moment = new Date(dayZero + Math.round((number * DAY) / 1000) * 1000).toISOString();
    return moment.slice(0, 19).replace('T00:00:00', '').replace('T', ' ');
  }
  // Spreadsheets show 15 digits, which hides the noise in a formula's 34.999999999999993.
  return String(raw.length > 15 ? Number(number.toPrecision(15)) : number);
}
