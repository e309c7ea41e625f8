import { readTeams } from '../teams/read-teams';
import { cell, refusalOf, sheetData, workbook, workbookParts, zip } from '../testing/files';

const teamsIn = async (worksheet, parts = {}) =>
  (await readTeams(zip({ ...workbookParts(worksheet), ...parts }))).teams;
const HEADER = cell('A1', 'Team') + cell('B1', 'Division');

describe('a workbook', () => {
  it.each([
    ['escapes', cell('A2', 'A &amp;amp; &#128512;&#xE9;_x0021_'), 'A &amp; 😀é!'],
    ['text in several styles', '<c t="s"><v>0</v></c>', 'Sea Otters'],
    ['a formula’s text', '<c t="str"><f>B9</f><v>Otters</v></c>', 'Otters'],
    ['a formula’s number, without its noise', '<c><f>B9</f><v>1775.9999999999998</v></c>', '1776'],
    ['prefixed tags', '<x:c t="inlineStr"><x:is><x:t><![CDATA[R&amp;D]]></x:t></x:is></x:c>', 'R&amp;D'],
    ['a date', '<c s="1"><v>45356</v></c>', '2024-03-05'],
  ])('gives %s', async (_kind, xml, name) => {
    const teams = await teamsIn(sheetData(HEADER, xml), {
      'xl/sharedStrings.xml':
        '<sst><si><r><t>Sea </t></r><r><t>Otters</t></r><rPh><t>ラッコ</t></rPh></si></sst>',
      'xl/styles.xml':
        '<styleSheet><numFmt numFmtId="164" formatCode="m\\-d"/><cellXfs><xf numFmtId="0"/><xf numFmtId="164"/></cellXfs></styleSheet>',
    });
    expect(teams).toMatchObject([{ name }]);
  });

  it('gives a merged cell to every row beside it, and to no other', async () => {
    const rows = sheetData(HEADER, cell('A2', 'A') + cell('B2', 'Junior'), cell('A3', 'B'), cell('A4', 'C'));
    const teams = await teamsIn(`${rows}<mergeCells><mergeCell ref="B2:B3"/></mergeCells>`);
    expect(teams.map(({ division }) => division)).toEqual(['Junior', 'Junior', '']);
  });

  it('numbers rows as Excel does, and shrugs off a stray cell in the far corner', async () => {
    const rows = `<row r="3">${HEADER}</row><row r="90">${cell('A90', 'A')}</row><row r="1048576">${cell('XFD1048576', 'x')}</row>`;
    expect(await teamsIn(`<sheetData>${rows}</sheetData>`)).toMatchObject([{ name: 'A', row: 90 }]);
  });

  it('says when another sheet has teams too', async () => {
    const { teams, warnings } = await readTeams(
      await workbook({ Junior: [['Team'], ['A']], Senior: [['Team'], ['B']] }),
    );
    expect(teams).toMatchObject([{ name: 'A' }]);
    expect(warnings).toEqual(['Only the sheet "Junior" was read, not "Senior".']);
  });

  it('passes over a hidden sheet', async () => {
    const teams = await teamsIn(sheetData(HEADER, cell('A2', 'Shown')), {
      'xl/workbook.xml':
        '<workbook><sheet name="Old" state="hidden" r:id="r0"/><sheet name="New" r:id="r1"/></workbook>',
      'xl/_rels/workbook.xml.rels':
        '<Relationships><Relationship Id="r0" Target="old.xml"/><Relationship Id="r1" Target="/xl/worksheets/sheet1.xml"/></Relationships>',
      'xl/old.xml': sheetData(HEADER, cell('A2', 'Hidden')),
    });
    expect(teams).toMatchObject([{ name: 'Shown' }]);
  });

  it('is refused when it is cut short, never read in part', async () => {
    const whole = zip(workbookParts(sheetData(HEADER, cell('A2', 'A'))));
    expect((await refusalOf(readTeams(whole.subarray(0, -30)))).message).toContain('damaged');
    const cut = {
      'xl/worksheets/sheet1.xml': `<worksheet><sheetData><row>${HEADER}</row><row>${cell('A2', 'A')}</row>`,
    };
    expect((await refusalOf(teamsIn('', cut))).message).toContain('damaged');
  });
});
