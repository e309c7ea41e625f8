import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { plunge } from '../support/plunge';

// Every test here also shows that the file commands do without the server.
const forbidden = (name) => {
  throw new Error(`A file command loaded ${name}.`);
};
jest.mock('@nestjs/common', () => forbidden('Nest'));
jest.mock('@nestjs/core', () => forbidden('Nest'));
jest.mock('typeorm', () => forbidden('TypeORM'));

const folder = mkdtempSync(join(tmpdir(), 'plunge-files-'));
afterAll(() => rmSync(folder, { recursive: true }));

let files = 0;
function file(...lines) {
  const path = join(folder, `${files++}.csv`);
  writeFileSync(path, lines.join('\n'));
  return path;
}
const results = (...rows) => file('Round,Team A,Team B,Points A,Points B,Note', ...rows);

const json = async (...args) => JSON.parse((await plunge(...args, '--json')).out);
const pairs = ({ matches }) => matches.map(({ a, b }) => [a, b].sort().join('')).sort();

describe('plunge teams', () => {
  it('gives JSON', async () => {
    expect(await json('teams', file('Team,School,Players,Coach', 'Otters,Maple; Oak,Ada,Kim'))).toEqual({
      teams: [
        { name: 'Otters', schools: ['Maple', 'Oak'], division: 'Open', players: ['Ada'], status: 'expected' },
      ],
      warnings: ['Ignored the column "Coach".'],
    });
  });

  it('lines up a table whatever the script, with warnings apart and no control character', async () => {
    expect(await plunge('teams', file('Team,Coach', '鷹の目,Kim', '\x1b]0;\x07Owl,Lee'))).toEqual({
      code: 0,
      out: [
        '2 teams (CSV with commas, UTF-8; header in row 1)',
        '',
        'Team    Division  Status',
        '鷹の目  Open      expected',
        ']0;Owl  Open      expected',
        '',
      ].join('\n'),
      err: expect.stringMatching(/^Encoding: UTF-8 .*\nWarning: Ignored the column "Coach".\n$/),
    });
  });
});

describe('a list of students', () => {
  const birch = ['Maya Hale', 'Omar Ito', 'Zoe Lund', 'Sol Fry', 'Wren Gil', 'Kit Ruiz'];
  const ash = ['Tao Lin', 'Bay Cole'];
  const list = file(
    'Name,Grade,School',
    ...birch.map((name) => `${name},4,Birch`),
    ...ash.map((name) => `${name},5,Ash`),
  );
  const sizes = ({ teams }) => teams.map(({ schools, players }) => `${schools} ${players.length}`).sort();

  it.each([['teams'], ['pair'], ['standings', results()]])(
    'is refused by %s, with the two ways on and no name',
    async (command, ...rest) => {
      const { code, out, err } = await plunge(command, list, ...rest);
      expect([code, out]).toEqual([1, '']);
      expect(err).toMatch(/list of students[^]*--students .* --teams /);
      for (const name of [...birch, ...ash]) expect(err).not.toContain(name);
    },
  );

  it('makes the same teams each time with --students, within each school', async () => {
    const made = await json('teams', list, '--students');
    expect(sizes(made)).toEqual(['Ash 2', 'Birch 3', 'Birch 3']);
    expect(made.teams.flatMap(({ players }) => players).sort()).toEqual([...birch, ...ash].sort());
    expect(await json('teams', list, '--students')).toEqual(made);
    const { matches, byes } = await json('pair', list, '--students');
    expect([matches[0].a, matches[0].b, ...byes].sort()).toEqual(made.teams.map(({ name }) => name).sort());
  });

  it('makes smaller teams with --team-size', async () => {
    expect(sizes(await json('teams', list, '--team-size', '2'))).toEqual([
      'Ash 2',
      'Birch 2',
      'Birch 2',
      'Birch 2',
    ]);
  });

  it('gives its names as they are with --teams', async () => {
    expect((await json('teams', list, '--teams')).teams.map(({ name }) => name)).toEqual([...birch, ...ash]);
  });

  it('cannot be both', async () => {
    expect(await plunge('teams', list, '--students', '--teams')).toMatchObject({
      code: 1,
      out: '',
      err: expect.stringContaining('cannot be used with'),
    });
  });
});

describe('plunge standings', () => {
  const teams = file('Team,Division,Status', 'A,Junior,', 'B,Junior,withdrawn', 'C,Junior,', 'X,,', 'Y,,');
  const played = results('1,A,B,10,30,', '1,C,,,,bye', '1,X,Y,45,45,');

  it('ranks each division by itself, with a bye worth its own division’s typical win', async () => {
    const row = (division, rank, team, points, wins, draws, losses, opponentPoints) => ({
      division,
      rank,
      team,
      points,
      wins,
      draws,
      losses,
      opponentPoints,
    });
    expect((await json('standings', teams, played)).standings).toEqual([
      row('Junior', 1, 'C', 30, 1, 0, 0, 30),
      row('Junior', 2, 'A', 10, 0, 0, 1, 30),
      row('Junior', null, 'B', 30, 1, 0, 0, 10),
      row('Open', 1, expect.stringMatching(/X|Y/), 45, 0, 1, 0, 45),
      row('Open', 1, expect.stringMatching(/X|Y/), 45, 0, 1, 0, 45),
    ]);
  });

  it('prints a table for each division', async () => {
    expect((await plunge('standings', teams, played)).out).toMatch(
      /^Junior, after round 1\n[^]* - +B +30 +1 +0 +0 +10 +withdrawn\n\nOpen, after round 1\n/,
    );
  });
});

describe('plunge pair', () => {
  const six = file('Team', ...'ABCDEF');

  it('keeps divisions and schools apart, and leaves out late and withdrawn teams', async () => {
    const teams = file(
      'Team,School,Division,Status',
      'A,Oak,1,',
      'B,Oak,1,',
      'C,Elm,1,',
      'L,,1,late',
      'W,,1,withdrawn',
      'X,,2,',
      'Y,,2,',
    );
    const pairing = await json('pair', teams);
    expect([
      ['AC', 'XY', 'B'],
      ['BC', 'XY', 'A'],
    ]).toContainEqual([...pairs(pairing), ...pairing.byes]);
    expect(pairing).toMatchObject({ round: 1, matches: [{ division: '1' }, { division: '2' }] });
    expect(pairing.warnings).toEqual(['1: L is marked late, and was not paired.']);
  });

  it('draws the same round from one seed, and others from others', async () => {
    const draws = [];
    for (const seed of 'aabcde') draws.push(pairs(await json('pair', six, '--seed', seed)).join());
    expect(draws[0]).toBe(draws[1]);
    expect(new Set(draws).size).toBeGreaterThan(1);
  });

  it('gives up the closest pairs when they would force a rematch within --rounds', async () => {
    const played = results(
      '1,A,B,30,10',
      '1,D,C,30,10',
      '1,F,E,30,10',
      '2,A,C,30,10',
      '2,F,D,30,10',
      '2,B,E,30,10',
    );
    expect(pairs(await json('pair', six, played))).toEqual(['AF', 'BD', 'CE']);
    expect(pairs(await json('pair', six, played, '--rounds', '4'))).not.toEqual(['AF', 'BD', 'CE']);
  });

  it.each([
    ['no teams', ['Team'], [], 'no teams'],
    ['one team', ['Team', 'A'], [], 'fewer than two teams'],
    ['one school', ['Team,School', 'A,Oak', 'B,Oak'], ['AB'], 'both from Oak'],
  ])('answers plainly for %s', async (_field, lines, matches, warning) => {
    const pairing = await json('pair', file(...lines));
    expect(pairs(pairing)).toEqual(matches);
    expect(pairing.warnings).toEqual([expect.stringContaining(warning)]);
  });

  it('prints the matches, then the bye', async () => {
    const { out } = await plunge('pair', file('Team', ...'ABC'), results('1,A,B,30,10', '1,C,,,,bye'));
    expect(out).toMatch(/^Open, round 2\n\nMatch +Team A +Team B\n +1 +[AC] +[AC]\n +B +\(bye\)\n$/);
  });
});

describe('an encoding', () => {
  const saved = (encoding, ...lines) => {
    const path = file();
    writeFileSync(path, iconv.encode(lines.join('\r\n'), encoding));
    return path;
  };
  const teams = saved('macintosh', 'Team', 'René’s Ravens', 'Otters');
  const rows = ['Round,Team A,Team B,Points A,Points B', '1,René’s Ravens,Otters,30,10'];

  it('is named on standard error, and --encoding changes it', async () => {
    expect((await plunge('teams', teams, '--json')).err).toMatch(
      /^Encoding: windows-125\d \(teams\).*--encoding/,
    );
    const { out, err } = await plunge('teams', teams, '--encoding', 'macintosh');
    expect([out, err]).toEqual([
      expect.stringContaining('René’s Ravens'),
      expect.stringMatching(/^Encoding: macintosh/),
    ]);
  });

  it.each(['standings', 'pair'])('is chosen for both files of %s, or for each', async (command) => {
    const run = (encoding, ...more) =>
      plunge(command, teams, saved(encoding, ...rows), '--encoding', 'macintosh', ...more);
    expect((await run('macintosh')).out).toContain('René’s Ravens');
    expect((await run('utf8')).err).toMatch(/unknown team[^]*It was read as macintosh/);
    expect(await run('utf8', '--results-encoding', 'UTF-8')).toMatchObject({
      code: 0,
      err: expect.stringContaining('Encoding: macintosh (teams), UTF-8 (results).'),
    });
  });
});

describe('a refusal exits 1, with its cause on standard error and nothing else', () => {
  const teams = file('Team', 'A', 'B');
  const huge = file('Team');
  truncateSync(huge, 11 * 2 ** 20);

  it.each([
    [
      'a missing file',
      ['teams', join(folder, 'none.csv')],
      /none\.csv cannot be used:\n {2}There is no such file/,
    ],
    ['a folder', ['teams', folder], /a folder/],
    ['a huge file', ['teams', huge], /limit of 10 MB/],
    ['a bad row', ['standings', teams, results('1,A,Z,10,0'), '--json'], /Row 2: unknown team "Z"/],
    ['the files in the wrong order', ['standings', results(), teams], /No Team column.*"Round"/],
    ['rounds that are over', ['pair', teams, results('1,A,B,10,0'), '--rounds', '1'], /leaves none to pair/],
    ['too many rounds', ['pair', teams, '--rounds', '101'], /limit of 100 rounds/],
    ['rounds that are no number', ['pair', teams, '--rounds', '2.5'], /whole number/],
    ['an unknown command', ['standing'], /Did you mean standings/],
  ])('%s', async (_input, args, cause) => {
    const { code, out, err } = await plunge(...args);
    expect({ code, out }).toEqual({ code: 1, out: '' });
    expect(err).toMatch(cause);
    expect(err).not.toMatch(/^\s+at /m);
  });
});

it('explains a command, with its layouts, under --help', async () => {
  const { code, out } = await plunge('pair', '--help');
  expect(code).toBe(0);
  expect(out).toMatch(/--rounds[^]*Team,School[^]*Round,Team A/);
});
