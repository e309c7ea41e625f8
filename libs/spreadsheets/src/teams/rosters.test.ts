import fc from 'fast-check';
import { tidy } from '../cell-text';
import { cell, refusalOf, sheetData, text, workbookParts, zip } from '../testing/files';
import { sweep } from '../testing/sweep';
import { writeTeamsCsv } from '../write-csv';
import { readTeams } from './read-teams';

const brief = ({ name, schools, division, players }) =>
  [name, schools.join('+'), division, players.join('+')].join('|').replace(/\|+$/, '');
async function read(file, options?) {
  const { teams, warnings } = await readTeams(Array.isArray(file) ? text(...file) : file, options);
  return { teams: teams.map(brief), warnings: warnings.join('\n') };
}
const refusal = async (lines) => (await refusalOf(readTeams(text(...lines)))).message;
const sheet = (rows, after = '', parts = {}) => {
  const xml = rows.map((row, at) => {
    const cells = row
      .replace(/^!/, '')
      .split(',')
      .map((value, column) => cell(`${'ABC'[column]}${at + 1}`, value));
    return `<row${row.startsWith('!') ? ' hidden="1"' : ''}>${cells.join('')}</row>`;
  });
  return zip({ ...workbookParts(`<sheetData>${xml.join('')}</sheetData>${after}`), ...parts });
};

describe('one row per student', () => {
  it.each([
    [['Pupil,Team,School', 'Sol,Elks,Birch', 'Kit,Jays,Ash', 'Wren,elks,']],
    [['Name,Team,School', 'Sol,Elks,Birch', 'Wren,Elks,Birch', 'Kit,Jays,Ash']],
    [['Team,School,Players', 'Elks,Birch,Sol', ',,Wren', 'Jays,Ash,Kit']],
    [['Team,School,Student', 'Elks,Birch,', ',,Sol', ',,Wren', 'Jays,Ash,', ',,Kit']],
    [['Team,School,Student,Captain?', 'Elks,Birch,Sol,Yes', 'Elks,Birch,Wren,', 'Jays,Ash,Kit,Yes']],
    [
      [
        'Timestamp,Your name,Which team are you on?,School',
        '1/2/27,Sol,Elks,Birch',
        '1/2/27,Wren,Elks,Birch',
        '1/3/27,Sol,Elks,Birch',
        '1/3/27,Kit,Jays,Ash',
      ],
    ],
    [
      [
        'Team,School,Student,Status',
        'Elks,Birch,Bo,Canceled',
        'Elks,Birch,Sol,',
        'Elks,Birch,Wren,',
        'Jays,Ash,Kit,',
      ],
    ],
  ])('%j gives teams with their players', async (lines) => {
    expect((await read(lines)).teams).toEqual(['Elks|Birch||Sol+Wren', 'Jays|Ash||Kit']);
  });

  it('may have the team merged down its rows, and a name in two columns', async () => {
    const file = sheet(
      ['Team,Last name,First name', 'Elks,Ito,Sol', ',Hale,Wren'],
      '<mergeCell ref="A2:A3"/>',
    );
    expect(await read(file)).toEqual({ teams: ['Elks|||Sol Ito+Wren Hale'], warnings: '' });
  });

  it('keeps a small team of two schools whole, and parts two full teams', async () => {
    const lines = ['Team,School,Student', 'Elks,Birch,Sol', 'Elks,Birch,Wren', 'Elks,Ash,Kit'];
    expect(await read(lines)).toEqual({
      teams: ['Elks|Birch+Ash||Sol+Wren+Kit'],
      warnings: expect.stringContaining('several schools'),
    });
    expect((await read([...lines, 'Elks,Ash,Bo'])).teams).toEqual([
      'Birch Elks|Birch||Sol+Wren',
      'Ash Elks|Ash||Kit+Bo',
    ]);
  });

  it.each([
    [['Team,Student', 'Elks,Sol', 'Elks,Wren', ',Kit'], 'Row 4: the student has no team'],
    [['Team,Student', 'Elks,Sol', 'N/A,Kit'], 'Row 3: the team has no name'],
    [
      ['Team,Student,Division', 'Elks,Sol,A', 'Elks,Wren,B'],
      'Rows 2 and 3 put the team "Elks" in different divisions',
    ],
    [['Team,Student', ...Array(51).fill('Elks,Sol')], 'more players than the limit of 50'],
  ])('%j is refused', async (lines, message) => expect(await refusal(lines)).toContain(message));

  it('does not give a hidden team’s students to the team above', async () => {
    const file = sheet(['Team,Student', 'Elks,Sol', '!Jays,Kit', ',Wren']);
    expect((await refusalOf(readTeams(file))).message).toMatch(/^Row 4: the student has no team/);
  });
});

describe('players in one cell', () => {
  const players = async (list, header = 'Members') =>
    (await readTeams(text(`Team\t${header}`, `Elks\t${list}`))).teams[0]?.players;

  it.each([
    ['Sol Ito, Wren Hale', ['Sol Ito', 'Wren Hale']],
    ['Sol Ito,Wren Hale, and Kit Fry,', ['Sol Ito', 'Wren Hale', 'Kit Fry']],
    ['Sol, Wren and Kit', ['Sol', 'Wren', 'Kit']],
    ['Sol & Wren', ['Sol', 'Wren']],
    ['Sol, Wren, Kit, Bay', ['Sol', 'Wren', 'Kit', 'Bay']],
    ['Maya, Omar', ['Maya', 'Omar']],
    ['Maya Hale, Sol', ['Maya Hale', 'Sol']],
    ['Sol Peña, Inés Ruiz y Tao Gil', ['Sol Peña', 'Inés Ruiz', 'Tao Gil']],
    ['Sol Ito, Jr., Wren Hale', ['Sol Ito, Jr.', 'Wren Hale']],
    ['Hale, Maya; Thomas, Omar', ['Hale, Maya', 'Thomas, Omar']],
    ['Hale, Maya and Ito, Omar', ['Hale, Maya', 'Ito, Omar']],
    ['Hale, Maya, Ito, Omar', ['Hale, Maya', 'Ito, Omar']],
    ['Sol Ito (captain, age 9), Wren Hale, N/A', ['Sol Ito (captain, age 9)', 'Wren Hale']],
  ])('%s are several', async (list, expected) => expect(await players(list)).toEqual(expected));

  it.each([
    'Hale, Wren',
    'Sol Ito, Jr.',
    'Ito, Sol, III',
    'Hale, Mary Ann',
    'Van Dyke, Sol',
    'de la Cruz, Sol Inés',
    'José Ortega y Gasset',
    'Sandy Anderson',
    'Na',
  ])('%s is one', async (name) => expect(await players(name)).toEqual([name]));

  it('reads "Thomas, Omar" as one under a header for one, and warns under a header for several', async () => {
    expect(await players('Thomas, Omar', 'Player 1')).toEqual(['Thomas, Omar']);
    expect((await read(['Team\tPlayers', 'Elks\tThomas, Omar', 'Jays\tHale, Maya'])).warnings).toMatch(
      /^Row 2 has two names/,
    );
  });
});

describe('headers', () => {
  it.each([
    [
      'What is the name of your team?',
      'Which school are you from?',
      'Team Captain Name',
      'Team Member 2 Name',
    ],
    ['Team name', 'University', 'Team Leader', 'Second player'],
    [
      'Your team',
      'What school do you attend? Write it in full.',
      'Who is your team captain?',
      'Other team members (first and last names, please)',
    ],
    ['Team', 'School/Organization', 'Name of Student #1', 'Player 2’s full name'],
    ['Nombre del equipo', 'Colegio', 'Capitán', 'Integrantes del equipo'],
    ['¿Cómo se llama tu equipo?', '¿A qué escuela asistes?', 'Jugador 1', 'Nombre del jugador 2'],
  ])('%s, %s, %s and %s are understood', async (...headers) => {
    expect(await read([headers.join('\t'), 'Elks\tBirch\tSol\tWren'])).toEqual({
      teams: ['Elks|Birch||Sol+Wren'],
      warnings: '',
    });
  });

  it.each([
    'School email',
    'What is your school’s address?',
    'School district',
    'Team Captain Email',
    'Number of players',
    'Student #',
    'Coach name',
    'Parent first name',
    'Name',
  ])('%s is neither a school nor a player', async (header) =>
    expect((await read([`Team\tMembers\t${header}`, 'Elks\tSol\tx7'])).teams).toEqual(['Elks|||Sol']),
  );

  it('counts once a captain who is among the members, and joins each player’s two columns', async () => {
    const header =
      'Team,Captain,Player 1 First Name,Player 1 Last Name,Player 2 First Name,Player 2 Last Name';
    expect((await read([header, 'Elks,Sol Ito,Sol,Ito,Wren,Hale'])).teams).toEqual([
      'Elks|||Sol Ito+Wren Hale',
    ]);
  });
});

describe('heading rows', () => {
  it.each([
    [
      ['Team,School', 'Upper Division,', 'Elks,Birch', 'Grades 3-5:,', 'Jays,'],
      ['Elks|Birch|Upper Division', 'Jays||Grades 3-5'],
    ],
    [
      ['Team', 'Juniors', 'Elks', 'Seniors', 'Jays'],
      ['Elks||Juniors', 'Jays||Seniors'],
    ],
    [
      ['No.,Team', 'Division A,', '1,Elks', 'Division B,', '2,Jays'],
      ['Elks||Division A', 'Jays||Division B'],
    ],
    [
      ['Eagle Division,', 'Team,School', 'Elks,Ash', 'Bison Division,', 'Team,School', 'Jays,Ash'],
      ['Elks|Ash|Eagle Division', 'Jays|Ash|Bison Division'],
    ],
    [
      ['Team,Division', ',Blue', 'Elks,', 'Jays,Red'],
      ['Elks||Blue', 'Jays||Red'],
    ],
  ])('%j give divisions', async (lines, teams) => {
    expect(await read(lines)).toEqual({ teams, warnings: expect.stringMatching(/read as (a )?heading/) });
  });

  it('may say anything when merged across the table', async () => {
    const file = sheet(['Team,School', 'Morning', 'Elks,Ash', 'Jays'], '<mergeCell ref="A2:B2"/>');
    expect((await read(file)).teams).toEqual(['Elks|Ash|Morning', 'Jays||Morning']);
  });

  it.each([[['Long Division', 'Elks']], [['Elks', 'Seniors', 'Jays']], [['Grade 3', 'Grade 4', 'Grade 5']]])(
    'are not found among the teams %j',
    async (names) => expect((await read(names, { typed: true })).teams).toEqual(names),
  );
});

describe('cells and rows that are not what they seem', () => {
  it('takes "N/A", "None" and "-" as blank', async () => {
    const lines = ['Team,School,Division,Player 1,Player 2,Status', 'Elks,none,-,Sol,n/a,N/A', '-,-,-,-,-,-'];
    expect(await read(lines)).toEqual({ teams: ['Elks|||Sol'], warnings: '' });
  });

  it('leaves out hidden rows, and names them', async () => {
    expect(await read(sheet(['Team', '!Elks', 'Jays', '!Owls']))).toEqual({
      teams: ['Jays'],
      warnings: 'Rows 2 ("Elks") and 4 ("Owls") are hidden or filtered out, and were left out.',
    });
  });

  it.each(['5-Mar', 'Mar-05', '3/5/2027', '2027-03-05'])('queries the division %s, once', async (date) => {
    const { warnings } = await read(['Team,Division', 'Owls,6-8', `Elks,${date}`, `Jays,${date}`]);
    expect(warnings).toMatch(new RegExp(`^Row 3 has the division "${date}", which looks like a date.*$`));
  });
});

describe('one name on several rows', () => {
  it.each([
    ['1/9/2027 9:05:00', '1/10/2027 8:00:00'],
    ['2027/01/09 11:50:00 AM EST', '2027/01/09 1:05:00 PM EST'],
    ['28/01/2027 10:00', '02/02/2027 09:00'],
    ['Jan 9 2027 10:00', 'Feb 1 2027 09:00'],
  ])('gives the form sent last, of %s and %s, in either order', async (early, late) => {
    const rows = [`${early},Elks,Sol; Kit`, `${late},Elks,Sol; Wren`];
    for (const lines of [rows, rows.toReversed()]) {
      const result = await read(['Timestamp,Team,Players', ...lines]);
      expect(result).toEqual({
        teams: ['Elks|||Sol+Wren'],
        warnings: expect.stringContaining('was sent last'),
      });
    }
  });

  it('goes by the time of day in a workbook', async () => {
    const row = (at, time, name) => `<c r="A${at}" s="0"><v>${time}</v></c>${cell(`B${at}`, name)}`;
    const rows = sheetData(
      cell('A1', 'Timestamp') + cell('B1', 'Team'),
      row(2, 46400.75, 'Elks'),
      row(3, 46400.5, 'ELKS'),
    );
    const styles = { 'xl/styles.xml': '<styleSheet><cellXfs><xf numFmtId="22"/></cellXfs></styleSheet>' };
    expect((await read(zip({ ...workbookParts(rows), ...styles }))).teams).toEqual(['Elks']);
  });

  it('gives one team when the second form corrects the school', async () => {
    const lines = [
      'Timestamp,Team,School,Players',
      '1/2/2027,Elks,Brich,Sol Ito',
      '1/3/2027,Elks,Birch,Sol Ito',
    ];
    expect((await read(lines)).teams).toEqual(['Elks|Birch||Sol Ito']);
  });

  it('gives the row that is not canceled, wherever it is', async () => {
    const { teams, warnings } = await readTeams(text('Team,Status', 'Elks,Confirmed', 'Elks,Canceled'));
    expect(teams).toMatchObject([{ row: 2, status: 'expected' }]);
    expect(warnings).toEqual([
      'Rows 2 and 3 have the team "Elks". Only row 2 was read, which is not canceled.',
    ]);
  });

  it('gives a team for each school, led by its name', async () => {
    expect(await read(['Team,School', 'A,Birch', 'B,Birch', 'A,Ash'])).toEqual({
      teams: ['Birch A|Birch', 'B|Birch', 'Ash A|Ash'],
      warnings: 'Rows 2 and 4 have "A" at different schools. They are now "Birch A" and "Ash A".',
    });
  });

  it.each([
    [['Team,School,Players', 'Elks,Ash,Sol; Kit', 'Elks,Ash,Wren; Bo'], 'Rows 2 and 3'],
    [['Team,School', 'Elks,Ash', 'Elks,Birch', 'Elks,'], 'Rows 2, 3, and 4'],
    [['Team,School', 'A,Ash', 'A,Birch', 'Ash A,Ash'], 'Rows 2 and 4'],
    [['Timestamp,Team', 'soon,Elks', '1/2/2027,Elks'], 'Rows 2 and 3'],
    [['Timestamp,Team,Division,Players', '1/2/2027,A,Junior,Sol', '1/3/2027,A,Senior,Kit'], 'Rows 2 and 3'],
  ])('%j is ambiguous, and refused with its rows', async (lines, rows) => {
    expect(await refusal(lines)).toMatch(new RegExp(`^${rows} (both|all) have the team`));
  });
});

it('opens a workbook outside xl/, whose sheet has the state "show"', async () => {
  const link = (type, target) =>
    `<Relationships><Relationship Id="r1" Type="x/${type}" Target="${target}"/></Relationships>`;
  const file = zip({
    '_rels/.rels': link('officeDocument', '/book/main.xml'),
    'book/main.xml': '<workbook><sheet name="Teams" state="show" r:id="r1"/></workbook>',
    'book/_rels/main.xml.rels': link('worksheet', 'one.xml'),
    'book/one.xml': sheetData(cell('A1', 'Team'), cell('A2', 'Elks')),
  });
  expect((await read(file)).teams).toEqual(['Elks']);
});

it('reads back any exported names as they were', async () => {
  const piece = fc.constantFrom(
    'Maya',
    'Omar Ito',
    ';',
    ', ',
    ' and ',
    ' y ',
    '"',
    ' ',
    'None',
    '-',
    'N/A',
    "'",
    '=',
    '(',
    ')',
    'Jr.',
    'Junior Division',
  );
  const name = fc
    .array(piece, { minLength: 1, maxLength: 4 })
    .map((pieces) => tidy(pieces.join('')))
    .filter(Boolean);
  const names = fc.uniqueArray(name, { maxLength: 3 });
  const team = fc.record({
    name,
    schools: names,
    division: name,
    players: names,
    status: fc.constant('expected' as const),
  });
  await fc.assert(
    fc.asyncProperty(team, async (exported) => {
      const { teams } = await readTeams(Buffer.from(writeTeamsCsv([exported], { players: true })));
      expect(teams).toEqual([{ ...exported, row: 2 }]);
    }),
    { seed: 1787, numRuns: sweep(60, 500) },
  );
});
