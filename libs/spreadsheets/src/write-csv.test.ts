import { nameKey, TEAM_STATUSES } from '@plunge/tournament';
import fc from 'fast-check';
import { tidy } from './cell-text';
import { readResults } from './results/read-results';
import { readTeams } from './teams/read-teams';
import { sweep } from './testing/sweep';
import { writeResultsCsv, writeTeamsCsv } from './write-csv';

const SEEDED = { seed: 1776, numRuns: sweep(40, 300) };
const awkward = fc.constantFrom(...`=+-@'",;| <>ab1é鷹🦦`, 'Team', 'bye', 'sep=', '```');
const name = fc
  .string({ unit: awkward, minLength: 1, maxLength: 8 })
  .map(tidy)
  .filter((text) => text !== '');
// A semicolon parts the names in these cells.
const names = fc.uniqueArray(
  name.filter((text) => !text.includes(';')),
  { maxLength: 3, selector: nameKey },
);
const team = (name, rest = {}) => ({
  name,
  schools: [],
  division: '',
  players: [],
  status: 'expected',
  ...rest,
});

describe('an export', () => {
  it('keeps a spreadsheet from running a name', () => {
    const teams = [
      team('=1+1', { schools: ['@Oak', 'Elm'] }),
      team('<b>Owls</b>', { status: 'late' }),
      team("Robert'); --"),
    ];
    expect(writeTeamsCsv(teams, { players: true })).toBe(
      "\ufeffTeam,School,Division,Players,Status\r\n'=1+1,'@Oak; Elm,,,\r\n<b>Owls</b>,,,,late\r\nRobert'); --,,,,\r\n",
    );
    expect(writeResultsCsv([{ round: 1, a: '-A', b: '+B', points: { a: 10, b: 0 } }])).toContain(
      "1,'-A,'+B,10,0,\r\n",
    );
  });

  it('has no trace of players unless they are asked for', () => {
    expect(writeTeamsCsv([team('Otters', { players: ['Ada'] })], { players: false })).toBe(
      '\ufeffTeam,School,Division,Status\r\nOtters,,,\r\n',
    );
  });

  it('of teams reads back unchanged', async () => {
    const teams = fc.uniqueArray(
      fc.record({ name, schools: names, players: names, status: fc.constantFrom(...TEAM_STATUSES) }),
      {
        selector: ({ name }) => nameKey(name),
      },
    );
    await fc.assert(
      fc.asyncProperty(teams, name, async (list, division) => {
        const written = list.map((each) => ({ ...each, division }));
        const read = await readTeams(Buffer.from(writeTeamsCsv(written, { players: true })));
        expect(read.teams).toEqual(written.map((each, index) => ({ ...each, row: index + 2 })));
      }),
      SEEDED,
    );
  });

  it('of results reads back unchanged', async () => {
    const four = fc.uniqueArray(name, { minLength: 4, maxLength: 4, selector: nameKey });
    await fc.assert(
      fc.asyncProperty(four, fc.nat(20), async ([a, b, c, d], fives) => {
        const points = { a: 5 * fives, b: 100 - 5 * fives };
        const rows = [
          { round: 1, a, b, points },
          { round: 1, a: c, note: 'bye' },
          { round: 1, a: d, note: 'excused' },
          { round: 2, a: d, b: a, note: 'forfeit' },
        ];
        const { meetings } = await readResults(
          Buffer.from(writeResultsCsv(rows)),
          [a, b, c, d].map((each) => team(each)),
        );
        expect(meetings).toEqual(rows.map(({ note = 'played', ...row }) => ({ ...row, kind: note })));
      }),
      SEEDED,
    );
  });
});
