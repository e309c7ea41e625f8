import { isUtf8 } from 'node:buffer';
import { FileRefusal } from '../file-refusal';

/** The longer marks come first: UTF-32LE's begins with UTF-16LE's. */
const BYTE_ORDER_MARKS: [hex: string, encoding: string][] = [
  ['fffe0000', 'UTF-32LE'],
  ['0000feff', 'UTF-32BE'],
  ['efbbbf', 'UTF-8'],
  ['fffe', 'UTF-16LE'],
  ['feff', 'UTF-16BE'],
];

export async function decodeText(bytes: Buffer): Promise<{ text: string; encoding: string }> {
  const encoding = encodingOf(bytes);
  if (encoding !== 'UTF-8') {
    // Node 20's own decoder misreads Windows-1252.
    const { default: iconv } = await import('iconv-lite');
    return { text: iconv.decode(bytes, encoding), encoding };
  }
  if (!isUtf8(bytes)) {
    throw new FileRefusal(
      'The file is marked as UTF-8, but some of it is not. Save it again as "CSV UTF-8".',
    );
  }
  return { text: new TextDecoder().decode(bytes), encoding };
}

function encodingOf(bytes: Buffer): string {
  const start = bytes.toString('hex', 0, 4);
  const marked = BYTE_ORDER_MARKS.find(([mark]) => start.startsWith(mark));
  if (marked) return marked[1];
  if (/^((?!00)..00){2}$/.test(start)) return 'UTF-16LE';
  if (/^(00(?!00)..){2}$/.test(start)) return 'UTF-16BE';
  if (isUtf8(bytes)) return 'UTF-8';
  // Only Excel's "CSV (Macintosh)" ends its lines with a bare carriage return.
  return bytes.includes('\r') && !bytes.includes('\n') ? 'Macintosh' : 'Windows-1252';
}
