import { posix } from 'node:path';
import { joined, msg } from '@plunge/i18n';
import { quoted } from '../cell-text';
import { FileRefusal } from '../file-refusal';
import type { Grid } from '../grid';
import { type Archive, damagedWorkbook, openArchive } from './archive';
import { type CellTables, readDateStyles, readSharedStrings } from './cell-values';
import { scanXml, unescapeXml } from './scan-xml';
import { eachSheetRow } from './sheet-rows';

const USUAL_WORKBOOK = 'xl/workbook.xml';
const MAX_LINKS = 1_000;

const OTHER_ARCHIVES = [
  ['content.xml', 'ods'],
  ['Index/Document.iwa', 'numbers'],
  ['xl/workbook.bin', 'xlsb'],
  ['word/document.xml', 'word'],
  ['ppt/presentation.xml', 'powerPoint'],
] as const;

/**
 * The visible sheets of an .xlsx file. They are streamed, because the ready-made readers build a whole
 * rectangle in memory, which one stray cell in a far corner makes gigabytes large.
 */
export async function workbookGrids(bytes: Buffer): Promise<Grid[]> {
  const archive = await openArchive(bytes);
  const main = [...(await readLinks(archive, '')).values()].find(({ type }) => type === 'officeDocument');
  const workbook = main && archive.has(main.path) ? main.path : USUAL_WORKBOOK;
  const other = OTHER_ARCHIVES.find(([part]) => archive.has(part))?.[1];
  if (!archive.has(workbook) || (other && workbook !== USUAL_WORKBOOK)) {
    throw new FileRefusal(joined([msg(`reading.other.${other ?? 'zip'}`), msg('reading.saveAs')]));
  }
  const links = await readLinks(archive, workbook);
  const pathOf = (type: string): string =>
    [...links.values()].find((link) => link.type === type)?.path ??
    posix.join(posix.dirname(workbook), `${type}.xml`);
  const tables: CellTables = {
    strings: await readSharedStrings(archive, pathOf('sharedStrings')),
    dateStyles: await readDateStyles(archive, pathOf('styles')),
    from1904: false,
  };

  const sheetNames = new Map<string, string>();
  await scanXml(archive, workbook, {
    open(tag, attributes) {
      if (tag === 'workbookPr') tables.from1904 = ['1', 'true'].includes(attributes()['date1904'] ?? '');
      if (tag !== 'sheet') return;
      const { name = '', state = '', ...rest } = attributes();
      const link = links.get(Object.entries(rest).find(([key]) => key.endsWith(':id'))?.[1]);
      if (link && !/hidden/i.test(state)) sheetNames.set(link.path.toLowerCase(), unescapeXml(name));
    },
  });
  if (sheetNames.size === 0 || ![...sheetNames.keys()].every((path) => archive.has(path))) {
    throw damagedWorkbook();
  }
  return [...sheetNames].map(([path, sheetName]) => ({
    format: msg('reading.format.workbook', { sheet: quoted(sheetName) }),
    sheetName,
    eachRow: (visit) => eachSheetRow(archive, path, tables, visit),
  }));
}

type Links = Map<string | undefined, { type: string; path: string }>;

/** What a part refers to. The archive's own links are those of the part with no name. */
async function readLinks(archive: Archive, part: string): Promise<Links> {
  const folder = posix.dirname(part);
  const links: Links = new Map();
  await scanXml(archive, posix.join(folder, '_rels', `${posix.basename(part)}.rels`), {
    open(tag, attributes) {
      // Not translated: it is an XML tag.
      if (tag !== 'Relationship') return;
      const { Id, Type = '', Target = '' } = attributes();
      links.set(Id, { type: posix.basename(Type), path: posix.resolve('/', folder, Target).slice(1) });
    },
    done: () => links.size > MAX_LINKS,
  });
  return links;
}
