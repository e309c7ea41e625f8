import { joined } from '@plunge/i18n';
import { text } from '../testing/files';
import { readTeams } from './read-teams';

const joined = (parts) => parts.join('|').replace(/\|+$/, '');
async function read(lines, typed = false) {
  const { teams, students, warnings } = await readTeams(text(...lines), { typed });
  return {
    teams: teams.map(({ name, schools, division, players }) =>
      joined([name, schools.join('+'), division, players.join('+')]),
    ),
    students: students?.map(({ name, school, class: room }) => joined([name, school, room])),
    warnings: warnings.join('\n'),
  };
}

describe('a sign-up form', () => {
  it.each([
    ['Choose a name for your team', 'Where do you go to school?', 'Who is on your team?', 'Substitute'],
    ['1. Team name', '2. School name', '3. Captain', 'Q4 Members'],
    ['Group Name', 'High School', 'Group Leader', 'Group Members'],
    ['Team', 'School / Homeschool Group', 'Name 1', 'P2'],
    ['Team', 'Team Leader University', 'Student 1 First and Last Name', 'Alternate'],
    [
      'Team',
      'Which school does your child attend?',
      'Captain',
      'List the names of all team members, separated by commas',
    ],
    ['Nombre de tu equipo', 'Centro', 'Líder del equipo', 'Segundo integrante'],
  ])('may ask for %s, %s, %s and %s', async (...headers) => {
    expect(await read([headers.join('\t'), 'Elks\tBirch\tSol\tWren'])).toEqual({
      teams: ['Elks|Birch||Sol+Wren'],
      warnings: '',
    });
  });

  it.each(['Are you on a team?', 'Homeschool', 'Alternate?'])(
    'gives nothing for a yes under %s',
    async (header) => {
      expect((await read([`Team,${header}`, 'Elks,Yes'])).teams).toEqual(['Elks']);
    },
  );

  it.each([
    [['Order date\tTeam\tSchool', 'May 5, 2027 at 3:04 PM\tElks\tAsh', 'May 4, 2027 at 9:00 AM\tELKS\tAsh']],
    [['Team,School,Canceled?', 'ELKS,Ash,Yes', 'Elks,Ash,No']],
    [['Team,School,Status', 'ELKS,Ash,Cancelled by phone', 'Elks,Ash,Paid']],
  ])('%j gives the row that counts', async (lines) => {
    expect(await read(lines)).toEqual({ teams: ['Elks|Ash'], warnings: expect.stringContaining('Only row') });
  });

  it('is queried when the same players come under two names', async () => {
    const { warnings } = await read([
      'Timestamp,Team,Players',
      '1/2/2027,Elks,Sol; Kit',
      '1/3/2027,Jays,Kit; Sol',
    ]);
    expect(warnings).toContain('Rows 2 and 3 have the same players');
  });

  it.each([
    'Sol Ito/Wren Hale',
    '1. Sol Ito 2. Wren Hale',
    '1) Sol Ito\n2) Wren Hale',
    'Sol Ito\nand Wren Hale',
    'Sol Ito, 4th grade, Wren Hale, wren@example.org',
    'Sol Ito, Wren Hale, TBD',
  ])('has two players in %j', async (cell) => {
    expect((await read(['Team,Players', `Elks,"${cell}"`])).teams).toEqual(['Elks|||Sol Ito+Wren Hale']);
  });
});

describe('a table of teams', () => {
  it.each([
    ['--- Junior ---', '*** Senior ***', 'Junior', 'Senior'],
    ['Under 10s', 'Under 12s', 'Under 10s', 'Under 12s'],
    ['Junior Division (1 team)', 'Division B,Division B', 'Junior Division', 'Division B'],
    [
      'Grades 3 through 5',
      'Senior Division - Grades 6-8',
      'Grades 3 through 5',
      'Senior Division - Grades 6-8',
    ],
  ])('may have the headings %s and %s', async (first, second, upper, lower) => {
    const { teams } = await read(['Team,School', first, 'Elks,Ash', 'Total: 1', second, 'Jays,Ash']);
    expect(teams).toEqual([`Elks|Ash|${upper}`, `Jays|Ash|${lower}`]);
  });

  it.each([
    [['Team,School', 'Bison Division', 'Elks,Ash'], ['Elks|Ash|Bison Division']],
    [
      ['Team,Players', 'Ash Elementary', 'Elks,Sol', 'Birch Academy', 'Jays,Kit'],
      ['Elks|Ash Elementary||Sol', 'Jays|Birch Academy||Kit'],
    ],
    [
      ['Team,Players', 'Ash Academy', 'Elks,Sol'],
      ['Ash Academy', 'Elks|||Sol'],
    ],
    [
      ['School,Team,Student', 'Ash,Elks,Sol', ',,Kit', ',Jays,Wren'],
      ['Elks|Ash||Sol+Kit', 'Jays|Ash||Wren'],
    ],
    [['Name,Grade,Team #', 'Maya Hale,4,1', 'Omar Ito,4,1'], ['1|||Maya Hale+Omar Ito']],
    [['Student,Assigned team', 'Sol,Elks', 'Kit,Elks'], ['Elks|||Sol+Kit']],
    [
      ['Team\tStudents', 'Elks\tHale, Maya', 'Elks\tThomas, Omar', 'Elks\tIto, Sol'],
      ['Elks|||Hale, Maya+Thomas, Omar+Ito, Sol'],
    ],
    [
      ['Team,School,Name', 'Elks,Ash,Pat Hale', 'Jays,Ash,Kim Ito'],
      ['Elks|Ash', 'Jays|Ash'],
    ],
    [
      ['Name,School', 'Walter Johnson,Walter Johnson High', 'Henry Gunn,Henry Gunn High'],
      ['Walter Johnson|Walter Johnson High', 'Henry Gunn|Henry Gunn High'],
    ],
  ])('%j gives %j', async (lines, teams) => expect((await read(lines)).teams).toEqual(teams));
});

it('finds a heading that has a note beside it', async () => {
  expect((await read(['Team,Notes', 'Junior Division,at 9:00', 'Elks,'])).teams).toEqual([
    'Elks||Junior Division',
  ]);
});

it('queries a team that its students spell in two ways', async () => {
  const { warnings } = await read(['Student,Team', 'Sol,Elks', 'Kit,The Elks!']);
  expect(warnings).toBe(
    'Rows 2 and 3 have "Elks" and "The Elks!". If they are one team, spell them the same way.',
  );
});

describe('typed text', () => {
  it.each([
    ['Elks: Maya Hale, Omar Ito', 'Jays: Zoe Lund, Leo Fry'],
    ['Elks - Maya Hale and Omar Ito', 'Jays - Zoe Lund & Leo Fry'],
    ['Elks (Maya Hale, Omar Ito)', 'Jays (Zoe Lund, Leo Fry)'],
    ['Elks, Maya Hale, Omar Ito', 'Jays, Zoe Lund, Leo Fry'],
    ['Elks\tMaya Hale, Omar Ito', 'Jays\tZoe Lund, Leo Fry'],
    ['Elks\tMaya Hale\tOmar Ito', 'Jays\tZoe Lund\tLeo Fry'],
  ])('%j keeps the players out of the team’s name and school', async (...lines) => {
    expect((await read(lines, true)).teams).toEqual(['Elks|||Maya Hale+Omar Ito', 'Jays|||Zoe Lund+Leo Fry']);
  });

  it.each([
    [
      ['Name,Email', 'Bao Nguyen,b@example.org', 'Chidi Okafor,c@example.org'],
      ['Bao Nguyen', 'Chidi Okafor'],
    ],
    [['Student,Grade', 'Maya Hale,4', 'Total,1'], ['Maya Hale']],
    [['maya.hale@example.org'], ['maya.hale@example.org']],
    [['First name,Middle name,Last name,Preferred name', 'Maya,J,Hale,May'], ['Maya Hale']],
    [['Apellido y nombre;Curso', 'Ruiz, Sol;4A'], ['Ruiz, Sol']],
    [
      ['Team 1', 'Maya Hale', 'Omar Ito', 'Team 2', 'Zoe Lund'],
      ['Maya Hale||Team 1', 'Omar Ito||Team 1', 'Zoe Lund||Team 2'],
    ],
    [
      ['Elks', 'Maya Hale', 'Omar Ito', '', 'Jays', 'Zoe Lund', 'Leo Fry'],
      ['Maya Hale||Elks', 'Omar Ito||Elks', 'Zoe Lund||Jays', 'Leo Fry||Jays'],
    ],
    [
      ['Room 4\tRoom 9', 'Maya Hale\tZoe Lund', 'Omar Ito\tLeo Fry', 'Sol Gil\tEva Ruiz'],
      [
        'Maya Hale||Room 4',
        'Zoe Lund||Room 9',
        'Omar Ito||Room 4',
        'Leo Fry||Room 9',
        'Sol Gil||Room 4',
        'Eva Ruiz||Room 9',
      ],
    ],
    [
      ['Maya Hale\tPat Hale', 'Omar Ito\tKim Ito', 'Zoe Lund\tAl Lund'],
      ['Maya Hale', 'Omar Ito', 'Zoe Lund'],
    ],
  ])('%j gives students', async (lines, students) =>
    expect(await read(lines, true)).toMatchObject({ teams: [], students }),
  );

  it.each([
    [['Wren Fry\tMaya Hale\tOmar Ito', 'Bay Lund\tZoe Gil\tLeo Ruiz']],
    [['Fry\tMaya\tAnn', 'Lund\tOmar\tJohn', 'Brooks\tLeo\tPaul']],
    [['Wren Fry (Pat Fry, Kim Fry)', 'Bay Lund (Al Lund, Ann Lund)']],
  ])('%j makes no team of a child whose name is uncommon', async (lines) => {
    expect((await read(lines, true)).teams).toEqual([]);
  });
});

describe('a registration list', () => {
  it('leaves out a team on the waitlist, and says so', async () => {
    expect(await read(['Team,Status', 'Elks,Waitlist', 'Owls,Confirmed', 'Ants,Waiting list'])).toEqual({
      teams: ['Owls'],
      warnings: 'Rows 2 ("Elks") and 4 ("Ants") are on the waitlist, and were left out.',
    });
    expect(await read(['Student,Status', 'Sol,Waitlisted', 'Wren,'])).toMatchObject({
      students: ['Wren'],
      warnings: expect.stringContaining('Row 2 is absent, withdrawn or waitlisted'),
    });
  });

  it('takes the other row of a team that is canceled in a note', async () => {
    expect(await read(['Team,Players,Notes', 'Elks,Sol; Bo,"CANCELLED, see below"', 'Elks,Wren,'])).toEqual({
      teams: ['Elks|||Wren'],
      warnings: expect.stringContaining('Only row 3 was read, which is not canceled.'),
    });
    expect(await read(['Team,Student,Notes', 'Elks,Sol,Withdrew 2/3', 'Elks,Wren,'])).toEqual({
      teams: ['Elks|||Wren'],
      warnings: expect.stringMatching(/Row 2 of "Elks": a student who withdrew was left out.$/),
    });
    await expect(read(['Team,Notes', 'Elks,Canceled lunch order', 'Elks,'])).rejects.toThrow('Rows 2 and 3');
  });

  it('keeps a team whose only row is canceled in a note, and says so', async () => {
    expect(await read(['Team,Notes', 'Elks,Canceled'])).toEqual({
      teams: ['Elks'],
      warnings: expect.stringContaining('Row 2 ("Elks") is canceled only in a note'),
    });
  });

  it('may repeat the captain beside each student', async () => {
    const rows = ['Elks,Sol,Sol', 'Elks,Sol,Wren', 'Owls,Kit,Bo', 'Owls,Kit,Max'];
    expect(await read(['Team,Captain,Student', ...rows])).toEqual({
      teams: ['Elks|||Sol+Wren', 'Owls|||Kit+Bo+Max'],
      warnings: '',
    });
    await expect(read(['Team,Captain,Student', 'Elks,Sol,Wren', 'Elks,Kit,Bo'])).rejects.toThrow(
      'Rows 2 and 3',
    );
  });

  it('counts a partner as a player', async () => {
    expect((await read(['Team,Player,Partner', 'Elks,Sol,Wren'])).teams).toEqual(['Elks|||Sol+Wren']);
  });

  it.each(['Elks (Maya Hale, Omar Ito)', 'Elks: Maya Hale and Omar Ito', 'Elks\nMaya Hale\nOmar Ito'])(
    'takes the players out of the team %j',
    async (cell) => {
      expect(
        await read(['Team,School', `"${cell}",Birch`, '"Duel (Aaron Burr, Alexander Hamilton)",Ash']),
      ).toEqual({
        teams: ['Elks|Birch||Maya Hale+Omar Ito', 'Duel (Aaron Burr, Alexander Hamilton)|Ash'],
        warnings: expect.stringContaining('Row 2 has players in the team’s cell'),
      });
    },
  );
});
