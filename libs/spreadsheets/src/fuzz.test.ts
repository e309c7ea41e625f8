import fc from 'fast-check';
import { FileRefusal } from './file-refusal';
import { readResults } from './results/read-results';
import { readTeams } from './teams/read-teams';
import { cell, sheetData, text, workbookParts, zip } from './testing/files';
import { sweep } from './testing/sweep';

const TEAMS = ['Otters', 'Hawks'].map((name) => ({ name, division: '' }));
const TEAMS_CSV = text('Team,School,Status', '"Otters, Sea",Peña,late', 'Hawks,Oak; Elm,');
const RESULTS_CSV = text(
  'Round,Team A,Team B,Points A,Points B,Note',
  '1,Otters,Hawks,35,25,',
  '2,Hawks,,,,bye',
);
const PARTS = {
  ...workbookParts(
    sheetData(
      cell('A1', 'Team'),
      cell('A2', 'A &amp; B'),
      '<c r="A3" t="s"><v>0</v></c>',
      '<c s="0"><v>7</v></c>',
    ),
  ),
  'xl/sharedStrings.xml': '<sst><si><t>Hawks</t></si></sst>',
  'xl/styles.xml': '<styleSheet><cellXfs><xf numFmtId="14"/></cellXfs></styleSheet>',
};

const byte = fc.oneof(fc.nat(255), fc.constantFrom(...Buffer.from('",;\t\n\r<>/&=09 ')));
const edits = fc.array(fc.tuple(fc.nat(5_000), fc.nat(3), fc.array(byte, { maxLength: 3 })), {
  minLength: 1,
  maxLength: 4,
});
const damaged = (file) =>
  edits.map((list) => {
    const bytes = [...Buffer.from(file)];
    for (const [at, removed, added] of list) bytes.splice(at % bytes.length, removed, ...added);
    return Buffer.from(bytes);
  });
const overwritten = (file) =>
  fc.tuple(fc.nat(file.length - 1), byte).map(([at, value]) => Buffer.from(file).fill(value, at, at + 1));

it.each([
  ['any bytes', fc.uint8Array({ maxLength: 60 })],
  ['a damaged teams file', damaged(TEAMS_CSV)],
  ['a damaged results file', damaged(RESULTS_CSV)],
  ['a damaged zip', overwritten(zip(PARTS))],
  [
    'a workbook with damaged XML',
    fc
      .constantFrom(...Object.keys(PARTS))
      .chain((path) => damaged(PARTS[path]).map((part) => zip({ ...PARTS, [path]: part }))),
  ],
])('%s gives sound teams and results, or a short and printable refusal', async (_kind, files) => {
  const refused = (error) => {
    if (!(error instanceof FileRefusal)) throw error;
    expect(error.message).toMatch(/^(\P{Cc}|\n){10,3000}$/u);
  };
  await fc.assert(
    fc.asyncProperty(files, fc.boolean(), async (file, typed) => {
      await readTeams(file, { typed }).then(({ teams }) => {
        for (const { name } of teams) expect(name).toMatch(/^\P{Cc}{1,120}$/u);
      }, refused);
      await readResults(file, TEAMS).then(({ meetings }) => {
        for (const { points = { a: 0, b: 0 } } of meetings) expect((points.a + points.b) % 10).toBe(0);
      }, refused);
    }),
    {
      seed: Number(process.env['PLUNGE_FUZZ_SEED'] ?? 1787),
      numRuns: sweep(20, 300) * Number(process.env['PLUNGE_FUZZ'] ?? 1),
    },
  );
});
