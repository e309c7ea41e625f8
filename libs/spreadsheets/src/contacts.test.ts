import { readSchools } from './schools/read-schools';
import { readTeams } from './teams/read-teams';

const bytes = (lines: string[]) => Buffer.from(lines.join('\n'));
const KIM = { name: 'Kim Lee', email: 'kim@example.org', phone: '' };
const SAM = { name: 'Sam Roy', email: 'sam@example.org', phone: '' };

describe("a roster's coaches", () => {
  it.each([
    ['Team,School,Players,Coach,Email', 'Ants,Oak,Ada Quill; Bo Park,Kim Lee,kim@example.org'],
    [
      'Equipo,Escuela,Jugadores,Entrenadora,Correo electrónico',
      'Ants,Oak,Ada Quill; Bo Park,Kim Lee,kim@example.org',
    ],
    [
      'Correo del entrenador,Nombre del entrenador,Equipo,Escuela,Jugadores',
      'kim@example.org,Kim Lee,Ants,Oak,Ada Quill; Bo Park',
    ],
    [
      'Team,School,Coach First Name,Coach Last Name,Email,Player 1,Player 2',
      'Ants,Oak,Kim,Lee,kim@example.org,Ada Quill,Bo Park',
    ],
    ['Team,School,Players,Coach', 'Ants,Oak,Ada Quill; Bo Park,Kim Lee <kim@example.org>'],
  ])('are read under %s, and are no players', async (...lines) => {
    expect(await readTeams(bytes(lines))).toMatchObject({
      teams: [{ players: ['Ada Quill', 'Bo Park'], coaches: [KIM] }],
      warnings: [],
    });
  });

  it("do not get a child's address", async () => {
    const { teams } = await readTeams(
      bytes([
        'Student,Email,Team,School,Coach',
        'Ada Quill,ada@example.org,Ants,Oak,Kim Lee',
        'Bo Park,bo@example.org,Ants,Oak,Kim Lee',
      ]),
    );
    expect(teams[0].coaches).toEqual([{ ...KIM, email: '' }]);
  });

  it('lose an address that is none, with a warning', async () => {
    expect(await readTeams(bytes(['Team,School,Coach,Email', 'Ants,Oak,Kim Lee,kim at home']))).toMatchObject(
      {
        teams: [{ coaches: [{ ...KIM, email: '' }] }],
        warnings: [expect.stringContaining('Row 2')],
      },
    );
  });
});

describe('a list of schools', () => {
  it.each([
    [
      [
        'School,Coach,Email',
        'Oak School,Kim Lee,kim@example.org',
        'oak school,Sam Roy,sam@example.org',
        'PS 12,,',
      ],
    ],
    [
      [
        'Correo\tMaestra\tEscuela',
        'kim@example.org; sam@example.org\tKim Lee; Sam Roy\tOak School',
        '\t\tPS 12',
      ],
    ],
    [['Oak School\tKim Lee\tkim@example.org\tSam Roy\tsam@example.org', 'PS 12']],
    [['Oak School, Kim Lee, kim@example.org', 'Oak School, Sam Roy, sam@example.org', 'PS 12']],
    [['1. Oak School - Kim Lee <kim@example.org>', '2. Oak School: Sam Roy (sam@example.org)', '3. PS 12']],
  ])('is read from %j', async (lines) => {
    expect(await readSchools(bytes(lines), { typed: true })).toMatchObject({
      schools: [
        { name: 'Oak School', contacts: [KIM, SAM] },
        { name: 'PS 12', contacts: [] },
      ],
      warnings: [],
    });
  });

  it('keeps a phone number, and the comma before Jr.', async () => {
    const { schools } = await readSchools(bytes(['King, Jr. Academy, Kim Lee, (555) 010-0123']));
    expect(schools).toMatchObject([
      { name: 'King, Jr. Academy', contacts: [{ name: 'Kim Lee', phone: '(555) 010-0123' }] },
    ]);
  });

  it.each([
    [['Coach,Email', 'Kim Lee,kim@example.org'], 'none of them is "School"'],
    [['School,Coach', ',Kim Lee'], 'The school has no name'],
  ])('is refused as %j', (lines, cause) => expect(readSchools(bytes(lines))).rejects.toThrow(cause));
});
