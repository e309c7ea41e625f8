import { FileRefusal } from './file-refusal';
import type { Grid } from './grid';
import { MAX_FILE_BYTES } from './limits';
import { decodeText } from './text/decode-text';
import { textGrids } from './text/text-grids';

const SAVE_AS = 'Save the table as .xlsx or CSV, or copy its cells and paste them.';

const OTHER_FORMATS: [signature: string, description: string][] = [
  ['\xd0\xcf\x11\xe0', 'an old Excel file (.xls), or a workbook with a password'],
  ['%PDF-', 'a PDF'],
  ['\x89PNG', 'a picture'],
  ['\xff\xd8\xff', 'a picture'],
  ['GIF89a', 'a picture'],
  ['{\\rtf', 'a rich-text document'],
  ['\x1f\x8b', 'a compressed archive'],
];
const MARKUP = /^\s{0,500}<(\?xml|!doctype|html|table|meta)\b/i;

/** Tells the format from the bytes, as a file's name is often wrong and pasted text has none. */
export async function openFile(file: Uint8Array, chosenEncoding?: string): Promise<Grid[]> {
  if (file.length > MAX_FILE_BYTES) {
    throw new FileRefusal(`The file is larger than the limit of ${MAX_FILE_BYTES / 2 ** 20} MB.`);
  }
  const bytes = Buffer.from(file.buffer, file.byteOffset, file.length);
  const start = bytes.toString('latin1', 0, 8);
  if (start.startsWith('PK\x03\x04') || start.startsWith('PK\x05\x06')) {
    const { workbookGrids } = await import('./workbook/workbook-grids');
    return workbookGrids(bytes);
  }
  const other = OTHER_FORMATS.find(([signature]) => start.startsWith(signature));
  if (other) throw new FileRefusal(`This is ${other[1]}, which cannot be read. ${SAVE_AS}`);

  const { text, encoding } = await decodeText(bytes, chosenEncoding);
  if (text.includes('\0')) {
    const cause = `This is neither text nor a workbook: read as ${encoding}, it holds NUL characters.`;
    throw new FileRefusal(`${cause} If it is UTF-16, choose that encoding. ${SAVE_AS}`);
  }
  if (MARKUP.test(text)) throw new FileRefusal(`This is a web page or XML, which cannot be read. ${SAVE_AS}`);
  return textGrids(text, encoding);
}
