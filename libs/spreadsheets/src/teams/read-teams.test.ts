import { refusalOf, text } from '../testing/files';
import { readTeams } from './read-teams';

const names = async (file, options?) => (await readTeams(file, options)).teams.map(({ name }) => name);

describe('a teams file', () => {
  it('gives each team its schools, division, players, status and row', async () => {
    const { teams, warnings } = await readTeams(
      text(
        'Team,School,Division,Player 1,Player 2,Status',
        'Otters,Maple; maple,Junior,"Ada\nBen",Cy,',
        '',
        'Hawks,Oak; Maple,JUNIOR.,,,Checked in',
      ),
    );
    expect(teams).toEqual([
      {
        name: 'Otters',
        schools: ['Maple'],
        division: 'Junior',
        players: ['Ada', 'Ben', 'Cy'],
        status: 'expected',
        row: 2,
      },
      {
        name: 'Hawks',
        schools: ['Oak', 'Maple'],
        division: 'Junior',
        players: [],
        status: 'present',
        row: 4,
      },
    ]);
    expect(warnings).toEqual([]);
  });

  it.each([
    ['Name', 'Affiliation'],
    ['team_name', 'Organisation'],
    ['Team name (required) *', 'Club'],
    ['What is your team’s name?', 'Institution'],
  ])('knows the headers "%s" and "%s"', async (team, school) => {
    const { teams } = await readTeams(text(`${school},${team}`, 'Maple,Otters'));
    expect(teams).toMatchObject([{ name: 'Otters', schools: ['Maple'] }]);
  });

  it.each([
    'Name,Team',
    'Name,Team name',
    'Name,Squad',
    'Student name,Name',
    'Team members,Team',
    'Team #,Name',
  ])('takes the team from the second column of "%s"', async (header) => {
    expect(await names(text(header, 'Ada,Otters'))).toEqual(['Otters']);
  });

  it('keeps the commas in a file of one column', async () => {
    expect(await names(text('Team', 'Lewis, Clark & Co', '"Ben, Franklin"'))).toEqual([
      'Lewis, Clark & Co',
      'Ben, Franklin',
    ]);
  });

  it('drops what could steer a terminal, and keeps what spells an emoji', async () => {
    expect(await names(text('Team', '\x1b[31mOtters\x1b[0m\x07\u202e', '👩‍💻'))).toEqual(['Otters', '👩‍💻']);
  });

  it.each([
    ['ignored columns', ['Team\tCoach', 'Otters\tKim\tpaid'], 'Ignored the columns "Coach" and "C".'],
    ['a missing division', ['Team,Division', 'Otters,Junior', 'Hawks,'], 'Row 3 has no division'],
    ['garbled letters', ['Team', 'PeÃ±a'], 'Row 2 seems to have garbled letters'],
    ['a row of totals', ['Team', 'Otters', 'Total: 1'], 'Row 3 was read as a total'],
    ['skipped rows above a lone header', ['Otters', 'Team', 'Hawks'], 'rows above it were skipped'],
    ['no teams', ['Team,School'], 'no teams'],
  ])('warns of %s', async (_doubt, lines, warning) => {
    expect((await readTeams(text(...lines))).warnings).toContainEqual(expect.stringContaining(warning));
  });

  it.each([
    [
      'one team twice',
      ['Team', 'Águilas', 'B', 'C', 'D', 'a\u0301guilas '],
      'Rows 2 and 6 both have the team "Águilas"',
    ],
    [
      'no team column',
      ['School,Coach email', 'Oak,k@example.org'],
      'Row 1 has the headers "School" and "Coach email"',
    ],
    ['two team columns', ['Team,Team', 'A,B'], 'Columns A and B both give the team'],
    ['a nameless team', ['Team,School', ',Oak'], 'Row 2: the team has no name'],
    ['an unknown status', ['Team,Status', 'A,maybe'], 'Row 2: "maybe" is not a status'],
    ['a status that is only a sign', ['Team,Status', 'A,?'], 'Row 2: "?" is not a status'],
    ['a failed formula', ['Team,School', 'A,#REF!'], 'Row 2: the school is #REF!'],
    ['an unquoted comma', ['Team,School', 'Lewis, Clark,Oak'], 'Row 2: there are more cells than headers'],
    [
      'an unclosed quote',
      ['Team,School', 'A,Oak', '"B,Oak', 'C,Elm'],
      'Row 3: a cell opens with a quotation mark',
    ],
    [
      'a quote closed by a later cell',
      ['Team,School', '"A,Oak', '"B, C",Elm'],
      'Row 2: a cell opens with a quotation mark',
    ],
  ])('is refused for %s', async (_fault, lines, message) => {
    expect((await refusalOf(readTeams(text(...lines)))).message).toContain(message);
  });

  it('lists ten problems at once, and says when there are more', async () => {
    const lines = async (count) =>
      (await refusalOf(readTeams(text('Team,School', ...Array(count).fill(',Oak'))))).message.split('\n');
    expect(await lines(10)).toHaveLength(10);
    expect((await lines(900)).slice(9)).toEqual([
      'Row 11: the team has no name.',
      'There are more problems after these.',
    ]);
  });

  it('can be told which column is which, after a refusal that shows the columns', async () => {
    const file = text('Sign-ups', 'Ecole;Equipe', 'Maple;Otters');
    expect((await refusalOf(readTeams(file))).reading).toMatchObject({
      headerRow: 2,
      columns: [
        { header: 'Ecole', field: null },
        { header: 'Equipe', field: null },
      ],
    });
    const { teams } = await readTeams(file, { columns: ['school', 'team'] });
    expect(teams).toMatchObject([{ name: 'Otters', schools: ['Maple'] }]);
    expect((await refusalOf(readTeams(file, { columns: ['school', null] }))).message).toContain(
      'One column must',
    );
  });
});

describe('typed teams', () => {
  const typed = { typed: true };

  it('need no header: a team a line, then a tab and its school', async () => {
    const { teams, reading } = await readTeams(
      text('Lewis, Clark & Co\tOak Hill', '', '"Big" Otters', 'Squad'),
      typed,
    );
    expect(teams).toMatchObject([
      { name: 'Lewis, Clark & Co', schools: ['Oak Hill'], row: 1 },
      { name: '"Big" Otters', schools: [], row: 3 },
      { name: 'Squad' },
    ]);
    expect(reading.headerRow).toBeNull();
  });

  it.each([
    [
      ['Team 1', 'Team 2'],
      ['Team 1', 'Team 2'],
    ],
    [
      ['Team (red)', 'Team (blue)'],
      ['Team (red)', 'Team (blue)'],
    ],
    [
      ['Otters\tSchool 12', 'Hawks\tSchool 9'],
      ['Otters', 'Hawks'],
    ],
    [
      ['Lewis, Clark', 'Hawks'],
      ['Lewis, Clark', 'Hawks'],
    ],
    [['Teams', 'Otters'], ['Otters']],
    [['School,Team', 'Oak,Otters'], ['Otters']],
    [
      ['\tOtters\tOak', '\tHawks\tElm'],
      ['Otters', 'Hawks'],
    ],
  ])('%j are the teams %j', async (lines, expected) => {
    expect(await names(text(...lines), typed)).toEqual(expected);
  });

  it('are not taken from under a header of players', async () => {
    expect(await names(text('Student\tGrade', 'Ada\t4'), typed)).toEqual([]);
  });
});
