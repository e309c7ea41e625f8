// Spreadsheets that are past a limit, or just inside one and shaped to cost their reader the most.
import { constants, deflateRawSync } from 'node:zlib';
import { strToU8, zipSync } from 'fflate';
import { MAX_FILE_BYTES } from '@plunge/spreadsheets';
import { cell, sheetData, workbookParts } from '../../libs/spreadsheets/src/testing/files';

const MB = 2 ** 20;
const SHEET = 'xl/worksheets/sheet1.xml';
const STRINGS = 'xl/sharedStrings.xml';
const HEADERS = ['Team', 'Round', 'Team A', 'Team B', 'Points A', 'Points B'];
const HEADER = `${HEADERS.join()}\n`;
const HEADER_CELLS = HEADERS.map((title, index) => cell(`${'ABCDEF'[index]}1`, title)).join('');
const OPEN_SHEET = `<worksheet><sheetData><row>${HEADER_CELLS}</row>`;

export const lines = (count: number, line: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => `${line(index)}\n`).join('');

function filled(start: string, filler: string) {
  const times = Math.floor((MAX_FILE_BYTES - start.length) / Buffer.byteLength(filler));
  return Buffer.from(start + filler.repeat(times));
}

/** Deflated pieces that end on a byte can be joined, so gigabytes are packed without ever being held. */
function swollenWorkbook(path: string, [start, filler, end]: string[], megabytes: number, declared?: number) {
  const piece = filler.repeat(Math.floor(MB / Buffer.byteLength(filler)));
  const open = (text: string) => deflateRawSync(text, { finishFlush: constants.Z_SYNC_FLUSH });
  const packed = Buffer.concat([open(start), ...Array(megabytes).fill(open(piece)), deflateRawSync(end)]);
  const others = Object.entries(workbookParts(sheetData(HEADER_CELLS))).filter(([name]) => name !== path);
  const parts = [...others.map(([name, text]) => [name, strToU8(text)]), [path, packed]];
  const file = Buffer.from(zipSync(Object.fromEntries(parts), { level: 0 }));
  const entry = file.lastIndexOf('PK\x01\x02');
  const size = Buffer.byteLength(start + end) + megabytes * Buffer.byteLength(piece);
  file.writeUInt16LE(8, entry + 10);
  file.writeUInt32LE(declared ?? size, entry + 24);
  return file;
}

const sheetOf = (filler: string, megabytes = 99, declared?: number) =>
  swollenWorkbook(SHEET, [OPEN_SHEET, filler, '</sheetData></worksheet>'], megabytes, declared);
const stringsOf = (filler: string) => swollenWorkbook(STRINGS, ['<sst>', filler, '</sst>'], 99);

/** Each has the headers of both layouts. `refusal` is what the teams reader must say, if the file is past a limit. */
export const COSTLY_FILES: { name: string; bytes: () => Buffer; refusal?: RegExp }[] = [
  { name: '11 MB', bytes: () => Buffer.alloc(11 * MB, 'a\n'), refusal: /10 MB/ },
  {
    name: '5,001 teams',
    bytes: () => Buffer.from(`Team\n${lines(5001, (index) => `T${index}`)}`),
    refusal: /5,000/,
  },
  { name: 'a name of 121 characters', bytes: () => Buffer.from(`Team\n${'a'.repeat(121)}`), refusal: /120/ },
  { name: '10 MB of commas', bytes: () => filled(HEADER, ',') },
  { name: '10 MB of quotes', bytes: () => filled(HEADER, '"') },
  { name: '10 MB of line ends', bytes: () => filled(HEADER, '\r') },
  { name: '10 MB of rows of separators', bytes: () => filled('', `${' ,;|\t'.repeat(2)}\r\n`) },
  { name: '10 MB of empty quoted cells', bytes: () => filled(HEADER, `${', " "'.repeat(50)}\n`) },
  {
    name: '10 MB of unread cells',
    bytes: () => filled(`Team${',x'.repeat(255)}\n`, `${',y'.repeat(255)}\n`),
  },
  { name: '10 MB of repeated headers', bytes: () => filled('', 'Team,Club\n') },
  { name: '10 MB of invisible names', bytes: () => filled('', '\x01\n') },
  { name: '10 MB of accents', bytes: () => filled(HEADER, `a${'\u0301\u0316'.repeat(20_000)}\n`) },
  {
    name: '5,000 teams of 50 schools and 50 players',
    bytes: () => {
      const names = lines(50, (index) => `Élan Academy no ${index}`).replaceAll('\n', ';');
      return Buffer.from(`Team,School,Players\n${lines(5000, (index) => `T${index},${names},${names}`)}`);
    },
  },
  { name: '10 MB of students', bytes: () => filled('Student\n', 'Maya Hale Ito\n'), refusal: /15,000/ },
  {
    name: '10 MB of absent students',
    bytes: () => filled('Student,Status\n', 'Maya,absent\n'),
    refusal: /50,000/,
  },
  { name: '10 MB of typed players', bytes: () => filled('', 'Elks: Maya, Omar\n') },
  {
    name: '10 MB of lists of players',
    bytes: () => filled('Team\tPlayers\n', `A\t${'Al, '.repeat(49)}\n`),
    refusal: /500,000/,
  },
  { name: 'a workbook of 3 GB', bytes: () => sheetOf(' ', 3000), refusal: /100 MB/ },
  { name: 'a workbook of 3 GB that says 99 MB', bytes: () => sheetOf('<row/>', 3000, 99 * MB), refusal: /./ },
  { name: '99 MB of tiny shared strings', bytes: () => stringsOf('<si><t>a</t></si>') },
  { name: '99 MB of long shared strings', bytes: () => stringsOf(`<si><t>ā${'a'.repeat(30_000)}</t></si>`) },
  { name: '99 MB of escapes', bytes: () => stringsOf(`<si><t>${'&#65;'.repeat(5000)}</t></si>`) },
  { name: '99 MB of empty cells', bytes: () => sheetOf(`<row>${'<c/>'.repeat(1000)}</row>`) },
  { name: '99 MB of far cells', bytes: () => sheetOf('<row><c r="IV1"><v>1</v></c></row>') },
  {
    name: '99 MB of numbers',
    bytes: () => sheetOf(`<row><c r="G1"/>${'<c r="H1"><v>1.5</v></c>'.repeat(99)}</row>`),
  },
  { name: '99 MB of attributes', bytes: () => sheetOf(`<row ${lines(900, (at) => `a${at}=""`)}></row>`) },
  { name: '99 MB of merges', bytes: () => sheetOf('<mergeCell ref="A2:A3"/>') },
];
