import iconv from 'iconv-lite';
import { text, workbook } from '../testing/files';
import { readTeams } from './read-teams';

const TEAMS = [
  ['Águilas', 'Peña Academy'],
  ['Lewis, Clark & Co', 'Oak Hill'],
  ['1776', 'Oak Hill'],
  ['O’Keeffe’s Owls', 'Elm Park'],
];
const ROWS = [['Team', 'School'], ...TEAMS];

const joined = (separator, lineEnd = '\n', rows = ROWS) =>
  rows
    .map(
      (row) => row.map((cell) => (cell.includes(separator) ? `"${cell}"` : cell)).join(separator) + lineEnd,
    )
    .join('');
const utf8 = (content) => Buffer.from(content);

describe('the same four teams, however they were saved', () => {
  it.each([
    ['plain CSV', () => utf8(joined(',')), 'CSV with commas, UTF-8', 1],
    [
      'semicolons after a byte-order mark',
      () => utf8(`\ufeff${joined(';', '\r\n')}`),
      'CSV with semicolons, UTF-8',
      1,
    ],
    [
      'Excel’s Unicode text',
      () => iconv.encode(`\ufeff${joined('\t', '\r\n')}`, 'utf-16le'),
      'Text with tabs, UTF-16LE',
      1,
    ],
    ['UTF-32', () => iconv.encode(`\ufeff${joined(',')}`, 'utf-32le'), 'CSV with commas, UTF-32LE', 1],
    [
      'Windows-1252',
      () => iconv.encode(joined(',', '\r\n'), 'windows-1252'),
      'CSV with commas, windows-1252',
      1,
    ],
    ['a sep= line', () => utf8(`sep=|\r\n${joined('|')}`), 'Text with vertical bars, UTF-8', 1],
    [
      'doubled line ends and a Ctrl-Z',
      () => utf8(`${joined(',', '\r\r\n')}\x1a`),
      'CSV with commas, UTF-8',
      1,
    ],
    ['accents as separate marks', () => utf8(joined(',').normalize('NFD')), 'CSV with commas, UTF-8', 1],
    ['a code fence', () => utf8(`\`\`\`csv\n${joined(',')}\`\`\`\n`), 'CSV with commas, UTF-8', 2],
    [
      'a title that is itself a header',
      () => utf8(`Teams\n\n${joined(';')}`),
      'CSV with semicolons, UTF-8',
      3,
    ],
    [
      'the header repeated on each page',
      () => utf8(joined(',', '\n', [...ROWS.slice(0, 3), ROWS[0], ...ROWS.slice(3)])),
      'CSV with commas, UTF-8',
      1,
    ],
    [
      'spaces before quotes',
      () => text('School, Team', ...TEAMS.map(([team, school]) => `${school}, "${team}" `)),
      'CSV with commas, UTF-8',
      1,
    ],
    [
      'a title, blank rows, stray spaces and other columns in another order',
      () =>
        text(
          'Spring sign-ups,,,',
          ',,,',
          ',SCHOOL_NAME , Team name,Coach email',
          ...TEAMS.flatMap(([team, school]) => [
            ',,,',
            `,\u00a0${school} ,"${team}\u200b ",coach@example.org`,
          ]),
        ),
      'CSV with commas, UTF-8',
      3,
    ],
    [
      'a workbook with its teams on a later sheet, and 1776 as a number',
      () =>
        workbook({
          'Read me': [['Name'], ['Fill in the next sheet']],
          'Sign-ups': [
            ['Spring'],
            [null],
            ...ROWS.map(([team, school]) => [null, Number(team) || team, school]),
          ],
        }),
      'Excel workbook, sheet "Sign-ups"',
      3,
    ],
  ])('%s', async (_form, file, format, headerRow) => {
    const { teams, reading } = await readTeams(await file());
    expect(teams.map(({ name, schools }) => [name, ...schools])).toEqual(TEAMS);
    expect(reading).toMatchObject({ format, headerRow });
  });
});
