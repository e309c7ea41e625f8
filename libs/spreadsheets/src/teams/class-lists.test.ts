import { cell, sheetData, text, workbook, workbookParts, zip } from '../testing/files';
import { readTeams } from './read-teams';

const brief = ({ name, school, class: room, division }) =>
  [name, school, room, division].join('|').replace(/\|+$/, '');
const FEW_KNOWN = ['Oluwaseun Adeyemi', 'Thanh Pham', 'Zbigniew Nowak', 'Saoirse Byrne', 'Itzel Torres'];

describe('a list of people', () => {
  it.each([
    [['Name,Grade,Teacher,School', 'Wren Hale,4,Mr Ito,Birch'], ['Wren Hale|Birch|Mr Ito']],
    [['Name,Age', 'Wren,9'], ['Wren']],
    [['Student\tClass', 'Wren Hale\t4B'], ['Wren Hale||4B']],
    [
      ['Students', 'Hale, Wren', 'Ito, Sol'],
      ['Hale, Wren', 'Ito, Sol'],
    ],
    [['Name (Last, First)\tRoom #', 'Hale, Wren\t12'], ['Hale, Wren||12']],
    [['Last Name,First Name,Student ID', 'Hale,Wren,71'], ['Wren Hale']],
    [['Surname;Name', 'Hale;Wren'], ['Wren Hale']],
    [['Nombre,Apellidos,Grupo,Colegio', 'Sol,Peña Ruiz,4A,Roble'], ['Sol Peña Ruiz|Roble|4A']],
    [
      ['Timestamp,What is your name?,Who is your teacher?', '1/2/2027,Wren Hale,Mr Ito'],
      ['Wren Hale||Mr Ito'],
    ],
    [['Name,Child’s name,Grade', 'Pat Hale,Wren Hale,4'], ['Wren Hale']],
    [
      ['Student,Team', 'Wren Hale,', 'Sol Ito,'],
      ['Wren Hale', 'Sol Ito'],
    ],
    [
      ['Name,School', 'Maya Hale,Birch', 'Sol Ito,Birch'],
      ['Maya Hale|Birch', 'Sol Ito|Birch'],
    ],
    [['Mr Ito’s class', 'Student,Grade', 'Wren Hale,4'], ['Wren Hale||Mr Ito’s class']],
    [
      ['Maya Hale', 'Sol Ito'],
      ['Maya Hale', 'Sol Ito'],
    ],
    [FEW_KNOWN, FEW_KNOWN],
    [
      ['1. maya h.', '2. OMAR I'],
      ['maya h.', 'OMAR I'],
    ],
    [
      ['Maya', 'Omar', 'Wren', 'Zoe', 'Sol'],
      ['Maya', 'Omar', 'Wren', 'Zoe', 'Sol'],
    ],
    [
      ['Hale, Maya', 'Van Dyke, Omar'],
      ['Hale, Maya', 'Van Dyke, Omar'],
    ],
    [['Maya Hale, Omar Ito and Zoe Lund'], ['Maya Hale', 'Omar Ito', 'Zoe Lund']],
    [
      ['Maya\tHale', 'Omar\tIto'],
      ['Maya Hale', 'Omar Ito'],
    ],
    [
      ['Hale\tMaya', 'Ito\tOmar', 'Lund\tZoe'],
      ['Maya Hale', 'Omar Ito', 'Zoe Lund'],
    ],
    [
      ['1\tMaya Hale\tMr Ito\tBirch', '2\tOmar Lund\tMr Ito\tBirch'],
      ['Maya Hale|Birch|Mr Ito', 'Omar Lund|Birch|Mr Ito'],
    ],
    [
      ['Maya Hale,4,Mr Ito', 'Omar Lund,4,Ms Fry'],
      ['Maya Hale||Mr Ito', 'Omar Lund||Ms Fry'],
    ],
    [
      ['Room 4', 'Maya Hale', 'Room 9', 'Omar Ito'],
      ['Maya Hale||Room 4', 'Omar Ito||Room 9'],
    ],
    [['Student,School', 'Junior Division,', 'Wren Hale,Birch'], ['Wren Hale|Birch||Junior Division']],
  ])('%j gives students and no teams, typed or from a file', async (lines, expected) => {
    for (const typed of [true, false]) {
      const { teams, people, students } = await readTeams(text(...lines), { typed });
      expect({ teams, students: students?.map(brief) }).toEqual({ teams: [], students: expected });
      expect(people).toMatch(/^It.*\.$/);
    }
  });

  const FOUR = ['Maya Hale', 'Omar Lund', 'Zoe Fry', 'Leo Ito'];
  it.each([
    '100231 NAME',
    '#7 NAME',
    '☐ NAME',
    'NAME*',
    '"NAME" <a@example.org>',
    'NAME: red',
    'NAME - 4th grade',
    'NAME, 4th grade',
    'Room 12 - NAME',
    'Birch - NAME',
    'NAME B',
    'Birch Elementary\tMs Fry\tNAME',
  ])('is known when each line is like %j', async (shape) => {
    const lines = FOUR.map((name) => shape.replace('NAME', name));
    const { teams, students } = await readTeams(text(...lines), { typed: true });
    expect(teams).toEqual([]);
    expect(students?.map(({ name }) => name)).toEqual(FOUR.map((name) => expect.stringContaining(name)));
  });

  it.each([
    [['maya.hale', 'omar.lund', 'Zoe_Fry']],
    [['Maya "May" Hale', 'Omar “O” Lund']],
    [['Aiyana B', 'DeAndre W', 'Keoni K', 'Siobhan M', 'Zuri L']],
    [['Aiyana', 'DeAndre', 'Keoni', 'Siobhan', 'Olivia', 'Liam', 'Yael']],
    [['Nguyễn Văn An', 'Trần Thị Bích', 'Phạm Quốc Dũng']],
  ])('%j is known too', async (names) => {
    const { students } = await readTeams(text(...names), { typed: true });
    expect(students?.map(brief)).toEqual(names);
  });

  it('is asked about under Team too, unless the file is laid out as an export', async () => {
    const rows = FOUR.map((name) => `${name},Birch`);
    expect((await readTeams(text('Team,School', ...rows))).students).toHaveLength(4);
    expect((await readTeams(text('Team,School', ...rows), { list: 'teams' })).teams).toHaveLength(4);
    expect((await readTeams(text('Team,School,Division,Status', ...rows))).teams).toHaveLength(4);
  });

  it('is known in a workbook with no header', async () => {
    const { students } = await readTeams(
      await workbook({
        Class: [
          ['Maya Hale', 4],
          ['Omar Ito', 5],
        ],
      }),
    );
    expect(students?.map(brief)).toEqual(['Maya Hale', 'Omar Ito']);
  });

  it('leaves out hidden and withdrawn students, and keeps two of one name', async () => {
    const row = (number, name, status = '', attributes = '') =>
      `<row ${attributes}>${cell(`A${number}`, name)}${cell(`B${number}`, status)}</row>`;
    const rows = [
      row(1, 'Student', 'Status'),
      row(2, 'Sol'),
      row(3, 'Wren', '', 'hidden="1"'),
      row(4, 'Kit', 'Withdrawn'),
      row(5, 'Sol'),
    ];
    const { students, warnings } = await readTeams(
      zip(workbookParts(`<sheetData>${rows.join('')}</sheetData>`)),
    );
    expect(students?.map(brief)).toEqual(['Sol', 'Sol']);
    expect(warnings.map((warning) => warning.slice(0, 15))).toEqual([
      'Row 3 is hidden',
      'Row 4 is absent',
      'Row 5 repeats t',
    ]);
  });

  it('takes a merged row as the class of those under it', async () => {
    const rows = sheetData(
      cell('A1', 'Student') + cell('B1', 'Grade'),
      cell('A2', 'Blue Jays'),
      cell('A3', 'Sol'),
    );
    const { students } = await readTeams(zip(workbookParts(`${rows}<mergeCell ref="A2:B2"/>`)));
    expect(students?.map(brief)).toEqual(['Sol||Blue Jays']);
  });

  it.each([
    [['Name,Grade,School', 'Wren Hale,4,Birch']],
    [['Last,First,School', 'Hale,Wren,Birch']],
    [['Student,School', 'Wren Hale,Birch']],
    [['Wren Hale\tBirch']],
  ])('%j gives its names as teams only when told to', async (lines) => {
    const { teams, students } = await readTeams(text(...lines), { list: 'teams' });
    expect(teams).toMatchObject([{ name: 'Wren Hale', schools: ['Birch'], players: [] }]);
    expect(students).toBeUndefined();
  });

  it('is still asked about after a column is chosen, whichever it is', async () => {
    const file = text('Name,Grade,Site', 'Wren Hale,4,Birch');
    for (const field of ['team', 'student'] as const) {
      const { teams, students } = await readTeams(file, { columns: [field, 'class', 'school'] });
      expect([teams, students?.map(brief)]).toEqual([[], ['Wren Hale|Birch|4']]);
    }
  });
});

describe('a list of teams', () => {
  it.each([
    [['Liberty Bells', 'Paul Revere Riders', 'Abraham Lincoln']],
    [['Abraham Lincoln']],
    [['George Washington', 'Harriet Tubman', 'Susan B. Anthony', 'Martin Luther King Jr.', 'Rosa Parks']],
    [['John Tyler', 'Zachary Taylor', 'Millard Fillmore', 'Martin Van Buren', 'Andrew Johnson']],
    [['Grover Cleveland', 'William McKinley', 'Calvin Coolidge', 'Richard Nixon', 'George W. Bush']],
    [['Marie Curie', 'Robert E. Lee', 'Joan of Arc', 'Robert Morris', 'James Otis', 'Marco Polo']],
    [['Magna Carta', 'Manifest Destiny', 'Whiskey Rebellion', 'Louisiana Purchase', 'Common Sense']],
    [['Richard Montgomery A', 'Richard Montgomery B', 'Richard Montgomery C', 'Wayzata']],
    [['Madison', 'Tyler', 'Arthur', 'Pierce', 'Hoover', 'Taft']],
    [['Lincoln', 'Madison', 'Jackson', 'Grant', 'Monroe']],
    [['Sea Otters', 'Barn Owls', 'Snow Geese', 'Gray Foxes', 'Honey Badgers']],
    [['Bunker Hill', 'Valley Forge', 'Mount Vernon', 'Red Team', 'Boston Tea Party']],
    [['Ben’s Bunch', 'Team Maya', 'Lewis and Clark']],
    [['Otters', 'Hawks', 'Maya Hale', 'Owls']],
    [['Walter Reed A', 'Walter Reed B', 'Oak Hill A', 'Oak Hill B', 'Elm Park A']],
  ])('%j is not taken for people', async (names) => {
    const files = [text('Name,School', ...names.map((name) => `${name},Anne Frank`)), text(...names)];
    for (const file of files) {
      const { teams, people } = await readTeams(file, { typed: true });
      expect([people, teams.map(({ name }) => name)]).toEqual([undefined, names]);
    }
  });

  it.each([[['Team,Grade', 'Maya Hale,4']], [['Name,Teacher,Players', 'Otters,Mr Ito,Sol; Wren']]])(
    '%j says by its header that it is one',
    async (lines) => expect((await readTeams(text(...lines))).teams).toHaveLength(1),
  );

  it('may have a teacher beside names that are plainly those of teams', async () => {
    const { teams } = await readTeams(
      text('Name,School,Teacher', 'Otters,Ash,Mr Ito', 'Barn Owls,Ash,Ms Fry'),
    );
    expect(teams.map(({ name }) => name)).toEqual(['Otters', 'Barn Owls']);
  });

  it('is read as students when told to', async () => {
    const { teams, students } = await readTeams(text('Wren', 'Sol'), { typed: true, list: 'students' });
    expect([teams, students?.map(brief)]).toEqual([[], ['Wren', 'Sol']]);
  });
});
