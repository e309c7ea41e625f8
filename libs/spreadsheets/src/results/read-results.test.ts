import { refusalOf, text, workbook } from '../testing/files';
import { readResults } from './read-results';

const TEAMS = [
  ...['Águilas', 'Hawks', '1776', 'Owls'].map((name) => ({ name, division: '' })),
  { name: 'Elders', division: 'Senior' },
];
const HEADER = 'Round,Team A,Team B,Points A,Points B,Note';
const read = (...rows) => readResults(text(HEADER, ...rows), TEAMS);
const PLAYED = { round: 1, kind: 'played', a: 'Águilas', b: '1776', points: { a: 35, b: 25 } };

describe('a results file', () => {
  it('gives matches, byes, forfeits and excuses under the teams’ own names', async () => {
    expect(
      await read(
        '1,a\u0301GUILAS ,1776,35,25,',
        '1,Owls,,,,Bye',
        '2,Hawks,Owls,,,forfeit',
        '2,1776,,,,excused',
      ),
    ).toMatchObject({
      meetings: [
        PLAYED,
        { round: 1, kind: 'bye', a: 'Owls' },
        { round: 2, kind: 'forfeit', a: 'Hawks', b: 'Owls' },
        { round: 2, kind: 'excused', a: '1776' },
      ],
      rounds: 2,
      warnings: [],
    });
  });

  it.each(['Comments', 'Status'])('takes a forfeit from %s where there is no Note', async (header) => {
    const file = text(HEADER.replace('Note', header), '1,Hawks,Owls,,,Forfeit');
    expect((await readResults(file, TEAMS)).meetings).toEqual([
      { round: 1, kind: 'forfeit', a: 'Hawks', b: 'Owls' },
    ]);
  });

  it('may have no rows yet', async () => {
    expect(await read()).toMatchObject({ meetings: [], rounds: 0, warnings: [] });
  });

  it('takes "BYE" as Team B for a bye', async () => {
    expect((await read('1,Owls,BYE,,,')).meetings).toEqual([{ round: 1, kind: 'bye', a: 'Owls' }]);
  });

  it.each([
    ['numbers with decimals', () => text(HEADER, '1.0,Águilas,1776.0,35.0,25.00,')],
    ['decimal commas', () => text(HEADER.replaceAll(',', ';'), '1;Águilas;1776;35,0;25,00;')],
    ['scientific numbers and a worded round', () => text(HEADER, 'Round 1,Águilas,1776,3.5E+01,25,')],
    [
      'other headers in another order',
      () => text('Day one', 'score_2\tTEAM 2\tteam 1\tScore 1\tRnd', '25\t1776\tÁguilas\t35\t1'),
    ],
    ['points beside each team', () => text('Round,Team,Points,Team,Points', '1,Águilas,35,1776,25')],
    [
      'points beside each team, B first',
      () => text('Round,Team B,Score,Team A,Score', '1,1776,25,Águilas,35'),
    ],
    [
      'a workbook’s second sheet',
      () =>
        workbook({
          Teams: [['Team'], ['Owls']],
          Results: [HEADER.split(','), [1, 'Águilas', 1776, '35', 25]],
        }),
    ],
  ])('reads alike with %s', async (_form, file) => {
    expect((await readResults(await file(), TEAMS)).meetings).toEqual([PLAYED]);
  });

  it('warns of a round with no rows, and of points beside a note', async () => {
    expect((await read('2,Owls,,30,,bye')).warnings).toEqual([
      expect.stringContaining('round 1'),
      expect.stringContaining('row 2'),
    ]);
  });

  it.each([
    ['1,Otters,Hawks,20,20,', 'unknown team "Otters"'],
    ['1,Hawks,Otters,,,forfeit', 'unknown team "Otters"'],
    ['1,Hawks,hawks,20,20,', '"Hawks" cannot play itself'],
    ['1,Hawks,Elders,20,20,', '"Hawks" and "Elders" are in different divisions'],
    ['1,Hawks,Owls,33,27,', 'Points A is "33"'],
    ['1,Hawks,Owls,30,-10,', 'Points B is "-10"'],
    ['1,Hawks,Owls,35.5,25,', 'Points A is "35.5"'],
    ['1,Hawks,Owls,"5,000",25,', 'Points A is "5,000"'],
    ['1,Hawks,Owls,99999999999999999990,0,', 'Points A is'],
    ['1,Hawks,Owls,35,20,', 'the points 35 and 20 are impossible'],
    ['1,Hawks,Owls,30,,', 'Points B is missing'],
    ['1,Hawks,,,,', 'Team B is missing'],
    ['1,,Hawks,,,bye', 'Team A is missing'],
    ['1,Hawks,,,,forfeit', 'a forfeit needs the team that did not come'],
    ['1,Hawks,Owls,,,bye', 'the note "bye" is for one team'],
    ['1,Hawks,Owls,0,0,forfiet', '"forfiet" is not a note'],
    [',Hawks,Owls,20,20,', 'the round is missing'],
    ['0,Hawks,Owls,20,20,', '"0" is not a round'],
    ['101,Hawks,Owls,20,20,', 'round "101" is past the limit of 100 rounds'],
  ])('refuses %s', async (row, cause) => {
    expect((await refusalOf(read('100,1776,,,,bye', row))).message).toContain(`Row 3: ${cause}`);
  });

  it.each([
    'Great game!',
    'Table 4',
    'Checked by Kim',
    'started late',
    'Goodbye, Owls',
    'close',
    'stage',
    '-',
  ])('leaves the free text %j out of a result, with a warning', async (note) => {
    expect(await read(`1,Águilas,1776,35,25,"${note}"`)).toMatchObject({
      meetings: [PLAYED],
      warnings: ['The text under Note in row 2 was left out, and changes no result.'],
    });
  });

  it.each([
    ...[
      'Owls forfeited',
      'forfit',
      'FF',
      'w/o',
      'walk-over',
      'won by default',
      'no-show',
      'Owls didn’t come',
    ],
    ...[
      'did not turn up',
      'absent',
      'Excused (dentist)',
      'excsued',
      'bye week',
      'by',
      'left early',
      'no vino',
    ],
    ...['withdrew', 'not played', 'DQ', 'cancelled', 'sat out', 'forfeit?'],
  ])('refuses the free text %j, which could mean that there was no match', async (note) => {
    expect((await refusalOf(read(`1,Hawks,Owls,30,0,${note}`))).message).toContain(
      `Row 2: "${note}" is not a note`,
    );
  });

  it('refuses any free text beside 0–0, and takes a note in brackets', async () => {
    expect((await refusalOf(read('1,Hawks,Owls,0,0,fire drill'))).message).toContain(
      '"fire drill" is not a note',
    );
    expect((await read('1,Hawks,Owls,,,(Neither came)')).meetings[0].kind).toBe('neither-came');
  });

  it('refuses a team twice in a round, with both rows', async () => {
    const { message } = await refusalOf(read('1,Hawks,Owls,20,20,', '2,Hawks,,,,bye', '1,owls,,,,bye'));
    expect(message).toBe('Rows 2 and 4 have "Owls" twice in round 1.');
  });

  it('names the columns that it lacks, or has twice', async () => {
    const messageFor = async (header) => (await refusalOf(readResults(text(header), TEAMS))).message;
    expect(await messageFor('Round,Team A,Team B,Winner')).toMatch(
      /Points A and Points B\. Row 1 .*"Winner"/,
    );
    expect(await messageFor(`${HEADER},Score A`)).toContain('Two columns give Points A');
  });
});

describe('a score in one cell', () => {
  const scored = (score, header = 'Score') =>
    readResults(text(`Round,Home,${header},Away`, `1,Águilas,${score},1776`), TEAMS);

  it.each(['35-25', '35:25', '35 – 25', '35/25', '35 to 25', '35:25:00'])('reads %s', async (score) => {
    expect(await scored(score)).toMatchObject({ meetings: [PLAYED], warnings: [] });
  });

  it.each(['Result', 'Final score', 'Points'])('is found under %s', async (header) => {
    expect((await scored('35-25', header)).meetings).toEqual([PLAYED]);
  });

  it('may be a note', async () => {
    expect((await scored('Forfeit')).meetings).toEqual([
      { round: 1, kind: 'forfeit', a: 'Águilas', b: '1776' },
    ]);
  });

  it.each([
    ['', 'the score is missing'],
    ['35', '"35" is not a score'],
    ['35-25 (ff)', 'is not a score'],
    ['35-20', 'are impossible'],
    ['33-27', 'multiples of 5'],
    ['2027-05-25', 'made it a date'],
    ['25-May', 'made it a date'],
    ['1.46180555555556', 'made it a date or a time'],
  ])('refuses %j', async (score, cause) => {
    expect((await refusalOf(scored(score))).message).toContain(cause);
  });

  it('is checked against a column that names the winner', async () => {
    const won = (winner) =>
      readResults(text('Round,Team 1,Team 2,Score,Result', `1,Águilas,1776,35-25,${winner}`), TEAMS);
    expect(await won('águilas')).toMatchObject({ meetings: [PLAYED], warnings: [] });
    expect((await refusalOf(won('1776'))).message).toContain('"1776" is named as the winner');
    expect((await refusalOf(won('won by forfeit'))).message).toContain('not played');
  });

  it('is ignored beside two columns of points, as is a column of other details', async () => {
    for (const header of ['Result', 'Division', 'Details'])
      expect(
        await readResults(text(`${HEADER},${header}`, '1,Águilas,1776,35,25,,5-5'), TEAMS),
      ).toMatchObject({
        meetings: [PLAYED],
        warnings: [`Ignored the column "${header}".`],
      });
  });
});
