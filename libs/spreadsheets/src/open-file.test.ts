import { MAX_FILE_BYTES, MAX_UNPACKED_BYTES } from './limits';
import { readTeams } from './teams/read-teams';
import { cell, refusalOf, sheetData, text, workbookParts, zip } from './testing/files';

const messageFor = async (file) => (await refusalOf(readTeams(file))).message;
const latin1 = (content) => Buffer.from(content, 'latin1');

describe('a file of another kind is refused by its name', () => {
  it.each([
    ['.xls', latin1('\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1')],
    ['.ods', zip({ mimetype: 'application/vnd.oasis.opendocument.spreadsheet', 'content.xml': '<a/>' })],
    ['Numbers', zip({ 'Index/Document.iwa': '' })],
    ['Word', zip({ 'word/document.xml': '' })],
    ['zip archive', zip({ 'teams.csv': 'Team' })],
    ['PDF', text('%PDF-1.7')],
    ['picture', latin1('\x89PNG\r\n')],
    ['web page', text('<!DOCTYPE html><table>')],
    ['neither text nor a workbook', latin1('\x7fELF\x02\x01\0\0')],
    ['empty', Buffer.alloc(0)],
    ['empty', text('', ' ', '', ' ')],
  ])('%s', async (kind, file) => {
    expect(await messageFor(file)).toContain(kind);
  });
});

describe('limits', () => {
  it('a file may have 10 MB', async () => {
    const file = Buffer.alloc(MAX_FILE_BYTES + 1, ' ');
    file.write('Team\nOtters\n');
    expect((await readTeams(file.subarray(0, -1))).teams).toHaveLength(1);
    expect(await messageFor(file)).toContain('limit of 10 MB');
  });

  it('accents are composed in a long list, and an endless run of them is refused', async () => {
    const players = Array(50).fill('e\u0301'.repeat(120));
    const { teams } = await readTeams(text('Team,Players', `Otters,${players.join('; ')}`));
    expect(teams[0].players).toEqual(Array(50).fill('é'.repeat(120)));
    expect(await messageFor(text('Team', `a${'\u0301\u0316'.repeat(20_000)}`))).toContain('limit of 120');
  });

  it('a tag of a workbook may not have attributes without end', async () => {
    const attributes = Array.from({ length: 31 }, (_, index) => `a${index}=""`).join(' ');
    expect(await messageFor(zip(workbookParts(`<row ${attributes}></row>`)))).toContain('damaged');
  });

  it('a list may have 5,000 teams', async () => {
    const list = (count) => text('Team', ...Array.from({ length: count }, (_, index) => `"Otters ${index}"`));
    expect((await readTeams(list(5_000))).teams).toHaveLength(5_000);
    expect(await messageFor(list(5_001))).toBe('Row 5002 is past the limit of 5,000 teams.');
  });

  it.each(['Team', 'School', 'Division', 'Players'])(
    'a name under %s may have 120 characters',
    async (header) => {
      const file = (length) =>
        header === 'Team'
          ? text('Team', '🦦'.repeat(length))
          : text(`Team,${header}`, `A,${'🦦'.repeat(length)}`);
      expect((await readTeams(file(120))).teams).toHaveLength(1);
      expect(await messageFor(file(121))).toMatch(/^Row 2: .* limit of 120 characters/);
    },
  );

  it('a quoted cell that straddles two pieces of a long file is read whole', async () => {
    const rows = Array.from({ length: 4_000 }, (_, index) => `"Otters, ${index}" ,"Oak\n""Elm"""`);
    const { teams } = await readTeams(text('Team,School', ...rows));
    expect(teams.map(({ schools }) => schools.join())).toEqual(rows.map(() => 'Oak,"Elm"'));
    expect(await messageFor(text('Team,School', ...rows, '"Open,Oak'))).toMatch(/^Row 4002: a cell opens/);
  });

  it('a workbook may not nest without end, or repeat one long text without end', async () => {
    expect(await messageFor(zip(workbookParts('<a>'.repeat(200) + '</a>'.repeat(200))))).toContain('damaged');
    const rows = sheetData(cell('A1', 'Team'), ...Array(2_000).fill('<c/><c t="s"><v>0</v></c>'));
    const strings = { 'xl/sharedStrings.xml': `<sst><si><t>${'a'.repeat(30_000)}</t></si></sst>` };
    expect(await messageFor(zip({ ...workbookParts(rows), ...strings }))).toContain(
      'limit on cells and text',
    );
  });

  describe('a workbook that says it unpacks to', () => {
    const declaring = (size) => {
      const file = zip(workbookParts(sheetData(cell('A1', 'Team'), cell('A2', 'Otters'))));
      file.writeUInt32LE(size, file.lastIndexOf('PK\x01\x02') + 24);
      return file;
    };

    it('over 100 MB is refused unopened', async () => {
      expect(await messageFor(declaring(MAX_UNPACKED_BYTES + 1))).toContain('limit of 100 MB');
    });

    it('less than it does is refused as damaged', async () => {
      expect(await messageFor(declaring(100))).toContain('damaged');
    });
  });
});
