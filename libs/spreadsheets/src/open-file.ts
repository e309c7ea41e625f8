import { joined, msg, type Message } from '@plunge/i18n';
import { FileRefusal } from './file-refusal';
import type { Grid } from './grid';
import { MAX_FILE_BYTES } from './limits';
import { decodeText } from './text/decode-text';
import { textGrids } from './text/text-grids';

const OTHER_FORMATS: [signature: string, kind: 'xls' | 'pdf' | 'picture' | 'rtf' | 'gzip'][] = [
  ['\xd0\xcf\x11\xe0', 'xls'],
  ['%PDF-', 'pdf'],
  ['\x89PNG', 'picture'],
  ['\xff\xd8\xff', 'picture'],
  ['GIF89a', 'picture'],
  ['{\\rtf', 'rtf'],
  ['\x1f\x8b', 'gzip'],
];
const MARKUP = /^\s{0,500}<(\?xml|!doctype|html|table|meta)\b/i;

function unreadable(cause: Message): FileRefusal {
  return new FileRefusal(joined([cause, msg('reading.saveOrPaste')]));
}

export function isArchive(file: Uint8Array): boolean {
  return ['PK\x03\x04', 'PK\x05\x06'].includes(String.fromCharCode(...file.subarray(0, 4)));
}

/** Tells the format from the bytes, as a file's name is often wrong and pasted text has none. */
export async function openFile(file: Uint8Array, chosenEncoding?: string): Promise<Grid[]> {
  if (file.length > MAX_FILE_BYTES) {
    throw new FileRefusal(msg('reading.tooLarge', { megabytes: MAX_FILE_BYTES / 2 ** 20 }));
  }
  const bytes = Buffer.from(file.buffer, file.byteOffset, file.length);
  const start = bytes.toString('latin1', 0, 8);
  if (isArchive(bytes)) {
    const { workbookGrids } = await import('./workbook/workbook-grids');
    return workbookGrids(bytes);
  }
  const other = OTHER_FORMATS.find(([signature]) => start.startsWith(signature));
  if (other) throw unreadable(msg(`reading.other.${other[1]}`));

  const { text, encoding } = await decodeText(bytes, chosenEncoding);
  if (text.includes('\0')) {
    throw unreadable(msg('reading.notText', { encoding }));
  }
  if (MARKUP.test(text)) throw unreadable(msg('reading.other.markup'));
  return textGrids(text, encoding);
}
