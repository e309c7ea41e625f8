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
    ['marked as UTF-8', latin1('\xef\xbb\xbfTeam\n\xc1guilas')],
    ['empty', text('', ' ')],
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
