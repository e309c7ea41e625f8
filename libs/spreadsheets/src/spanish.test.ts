import { TRANSLATORS } from '@plunge/i18n/catalogs';
import { TEAM_STATUSES } from '@plunge/tournament';
import { readResults } from './results/read-results';
import { readTeams } from './teams/read-teams';
import { refusalOf, text } from './testing/files';

const { es } = TRANSLATORS;
const TEAMS = ['Owls', 'Elks'].map((name) => ({ name, division: '' }));

describe('a roster with Spanish headings', () => {
  it.each([
    [
      'Equipo,Escuela,División,Jugadores',
      'Team,School,Division,Players',
      'Owls,Birch,Junior,Maya Hale; Omar Ito',
    ],
    [
      'Nombre del equipo,Nombre de la escuela,Categoría',
      'Team name,School name,Category',
      'Owls,Birch,Junior',
    ],
    ['EQUIPO,Jugador 1,Jugador 2', 'TEAM,Player 1,Player 2', 'Owls,Maya Hale,Omar Ito'],
    ['Equipo,Estudiante,Grado', 'Team,Student,Grade', 'Owls,Maya Hale,4'],
    ['Equipo,Nombre,Apellido', 'Team,First name,Last name', 'Owls,Maya,Hale'],
    [
      'Equipo,Nombre del jugador,Apellido del jugador',
      'Team,Player first name,Player last name',
      'Owls,Maya,Hale',
    ],
    ['Estudiante,Escuela,Grado', 'Student,School,Grade', 'Maya Hale,Birch,4'],
    ['Nombre,Apellido,Grado,Maestro(a)', 'First name,Last name,Grade,Teacher', 'Maya,Hale,4,Mr Ito'],
    ['Apellidos,Nombres,Salón', 'Last name,First name,Room', 'Hale,Maya,12'],
    ['Nombre del estudiante,Apellido del estudiante', 'Student first name,Student last name', 'Maya,Hale'],
    ['Nombre completo del estudiante,Escuela', 'Student full name,School', 'Maya Hale,Birch'],
    ['Nombre,Grado', 'Name,Grade', 'Zuzu Qwil,4'],
    ['Nombre,Fecha de nacimiento', 'Name,Date of birth', 'Zuzu Qwil,2016-01-02'],
  ])('%s is read as %s is', async (spanish, english, row) => {
    const read = async (header: string) => {
      const { teams, students, reading } = await readTeams(text(header, row));
      return { teams, students, fields: reading.columns.map(({ field }) => field) };
    };
    const expected = await read(english);
    expect(expected.teams.length + (expected.students?.length ?? 0)).toBe(1);
    expect(await read(spanish)).toEqual(expected);
  });

  it('takes the headings that its refusal names', async () => {
    const { said } = await refusalOf(readTeams(text('Escuela,Correo', 'Birch,x')));
    expect(es(said)).toMatch(/encabezados “Escuela” y “Correo”\. Escriba “Equipo” .* o “Estudiante” /);
    expect((await readTeams(text('Equipo', 'Owls'))).teams).toHaveLength(1);
    expect((await readTeams(text('Estudiante', 'Maya Hale'))).students).toHaveLength(1);
  });

  it('takes the statuses that its refusal names', async () => {
    const { said } = await refusalOf(readTeams(text('Equipo,Estado', 'Owls,quizá')));
    const words = /Use ([\w ]+), ([\w ]+), ([\w ]+) o ([\w ]+),/.exec(es(said))?.slice(1) ?? [];
    const { teams } = await readTeams(
      text('Equipo,Estado', ...words.map((word, at) => `Owls ${at},${word}`)),
    );
    expect(teams.map(({ status }) => status).sort()).toEqual([...TEAM_STATUSES].sort());
  });

  it('is warned about in Spanish, for one row or several', async () => {
    const rows = ['Equipo,Estado', 'Owls,', 'Elks,En espera', 'Bees,Lista de espera'];
    const warnings = async (count: number) =>
      (await readTeams(text(...rows.slice(0, count)))).warningsMessage.map((said) => es(said));
    expect(await warnings(3)).toEqual(['La fila 3 (“Elks”) está en lista de espera y se omitió.']);
    expect(await warnings(4)).toEqual([
      'Las filas 3 (“Elks”) y 4 (“Bees”) están en lista de espera y se omitieron.',
    ]);
  });
});

describe.each(Object.entries(TRANSLATORS))(
  'a results file with the headings that messages name in %s',
  (_, t) => {
    it.each([
      [['round', 'a', 'b', 'pointsA', 'pointsB', 'note', 'details'], '1,Owls,Elks,35,5,,'],
      [['round', 'a', 'b', 'score', 'winner'], 'Ronda 1,Owls,Elks,35 a 5,Owls'],
    ] as const)('is read: %j', async (fields, row) => {
      const header = fields.map((field) => t(`reading.header.${field}`)).join();
      const { meetings, reading } = await readResults(text(header, row), TEAMS);
      expect(reading.columns.map(({ field }) => field)).toEqual(fields);
      expect(meetings).toEqual([{ round: 1, kind: 'played', a: 'Owls', b: 'Elks', points: { a: 35, b: 5 } }]);
    });
  },
);

it('names the default division in Spanish in a warning', async () => {
  const rows = ['Round,Team A,Team B,Points A,Points B,Stage details', '1,Owls,Elks,35,5,bracket; round: 2'];
  const { warningsMessage } = await readResults(text(...rows), TEAMS);
  expect(warningsMessage.map((said) => es(said).split(':')[0])).toEqual([es('names.defaultDivision')]);
});
