import { promisify } from 'node:util';
import { msg } from '@plunge/i18n';
import yauzl from 'yauzl';
import { FileRefusal } from '../file-refusal';
import { MAX_UNPACKED_BYTES } from '../limits';

const MAX_PARTS = 5_000;

export function damagedWorkbook(): FileRefusal {
  return new FileRefusal(msg('reading.workbook.damaged'));
}

export function overfullWorkbook(): FileRefusal {
  return new FileRefusal(msg('reading.workbook.overfull'));
}

export interface Archive {
  /** How much XML has been parsed, in all parts together. */
  parsed: { tags: number; attributes: number };
  has(path: string): boolean;
  /** A part's text, a piece at a time. A missing part is empty. */
  read(path: string): AsyncIterable<string>;
}

/** The sizes that the zip declares can be trusted for the limit: yauzl stops at a part that outgrows its own. */
export async function openArchive(bytes: Buffer): Promise<Archive> {
  const { zip, entries } = await listEntries(bytes).catch(() => {
    throw damagedWorkbook();
  });
  if (entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0) > MAX_UNPACKED_BYTES) {
    throw new FileRefusal(msg('reading.workbook.unpacks', { megabytes: MAX_UNPACKED_BYTES / 2 ** 20 }));
  }
  const parts = new Map(entries.map((entry) => [entry.fileName.toLowerCase(), entry]));
  const open = promisify<yauzl.Entry, NodeJS.ReadableStream>(zip.openReadStream.bind(zip));
  return {
    parsed: { tags: 0, attributes: 0 },
    has: (path) => parts.has(path.toLowerCase()),
    async *read(path) {
      const entry = parts.get(path.toLowerCase());
      if (!entry) return;
      try {
        for await (const piece of (await open(entry)).setEncoding('utf8')) yield piece.toString();
      } catch {
        throw damagedWorkbook();
      }
    },
  };
}

function listEntries(bytes: Buffer): Promise<{ zip: yauzl.ZipFile; entries: yauzl.Entry[] }> {
  return new Promise((resolve, reject) => {
    yauzl.fromBuffer(bytes, { lazyEntries: true }, (error, zip) => {
      if (error || zip.entryCount > MAX_PARTS) return reject(error ?? damagedWorkbook());
      const entries: yauzl.Entry[] = [];
      zip.on('error', reject).on('end', () => resolve({ zip, entries }));
      zip.on('entry', (entry: yauzl.Entry) => {
        entries.push(entry);
        zip.readEntry();
      });
      zip.readEntry();
    });
  });
}
