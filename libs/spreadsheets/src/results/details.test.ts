import { refusalOf, text } from '../testing/files';
import { writeCsv } from '../write-csv';
import { writeXlsx } from '../write-xlsx';
import { readResults } from './read-results';
import { resultsCells } from './write-results';

const TEAMS = ['Ants', 'Bees', 'Cats', 'Dogs'].map((name) => ({ name, division: '' }));
const read = (...rows) =>
  readResults(text('Round,Team A,Team B,Points A,Points B,Note,Stage details', ...rows), TEAMS);
const POOLS = [
  '1,Ants,Bees,30,10,,stage; round: 1; division: Open; format: pools; rounds: 1',
  '1,Cats,,,,bye,enters; round: 1; team: Cats; pool: B; status: withdrawn',
  ',,,,,,enters; round: 1; team: Bees; pool: A | enters; round: 1; team: Ants; pool: A',
];

describe('stage details', () => {
  it('give the scoring, stages, pools and adjustments of an event', async () => {
    const { divisions, rounds } = await read(
      ...POOLS,
      '2,Ants,,,,bye,Stage; Round: 2; Carry over: YES | enters; round: 2; team: ants',
      '1,Bees,,\u221215,,adjustment,',
      ',,,,,,adjustment; team: Ants; points: +7 | scoring; bye: 0; tiebreaks: record points',
    );
    expect(rounds).toBe(2);
    expect(divisions).toMatchObject([
      {
        scoring: { bye: 0, missedRounds: 'draw', tiebreaks: ['record', 'points'] },
        stages: [
          {
            finished: true,
            pools: [['Bees', 'Ants'], ['Cats']],
            meetings: [{ kind: 'played' }, { kind: 'bye', idle: true }],
            adjustments: [{ team: 'Bees', points: -15 }],
          },
          {
            kind: 'swiss',
            firstRound: 2,
            carryOver: true,
            finished: false,
            adjustments: [{ team: 'Ants', points: 7 }],
          },
        ],
      },
    ]);
    expect(divisions[0].stages[0].entrants.get('Cats').status).toBe('withdrawn');
  });

  it.each([
    ['bye; round: 1; team: Dogs', '"Dogs" does not enter the stage'],
    ['adjustment; team: Dogs; points: 5', '"Dogs" does not enter the stage'],
    ['match; round: 2; team: Ants; against: Cats; points: 30-10', '"Ants" and "Cats" are in different pools'],
    ['enters; round: 1; team: Ants; pool: B', '"Ants" enters this stage twice'],
    ['enters; round: 1; team: Dogs', '"Dogs" needs a pool'],
    ['enters; round: 2; team: Dogs', 'no stage begins with round 2'],
    ['stage; round: 1', 'a stage already begins with round 1'],
    ['stage; round: 2', 'this stage has no results'],
    ['stage; round: 2; division: Senior', 'no team is in the division "Senior"'],
    ['stage; round: 2; format: ladder', 'the setting "format: ladder" has no such value'],
    ['scoring; draws: 5', '"draws: 5" is not a setting'],
    ['scoring; tiebreaks: points luck', 'the setting "tiebreaks: points luck" has no such value'],
    ['adjustment; team: Ants; against: Bees; points: 5', 'the note "adjustment" is for one team'],
    ['adjustment; team: Ants; points: 2.5', 'an adjustment is one whole number'],
    ['adjustment; team: Ants; points: 1001', 'an adjustment is one whole number'],
    ['adjustment; team: Ants; points: 5; points: 7', '"points" is given twice'],
    ['adjustment; team: Ants; pts: 5', '"pts: 5" has no meaning'],
    ['adjustment; team: "Ants; points: 5', 'a quotation mark in the stage details is not closed'],
    ['semi-final', '"semi-final" is not a stage detail'],
  ])('refuse %s', async (detail, cause) => {
    const row = `,,,,,,"${detail.replaceAll('"', '""')}"`;
    expect((await refusalOf(read(...POOLS, row))).message).toContain(`Row 5: ${cause}`);
  });

  it.each([
    ['one pool of 501 teams', () => 'A'],
    ['501 pools', (index) => index],
  ])('refuse %s', async (_, poolOf) => {
    const teams = Array.from({ length: 501 }, (_, index) => ({ name: `T${index}`, division: '' }));
    const cells = resultsCells(
      [{ round: 1, a: 'T0', note: 'bye' }],
      [
        { note: 'stage', round: 1, setting: 'format: pools' },
        ...teams.map(({ name }, index) => ({
          note: 'enters',
          round: 1,
          a: name,
          setting: `pool: ${poolOf(index)}`,
        })),
      ],
    );
    expect((await refusalOf(readResults(Buffer.from(writeCsv(cells)), teams))).message).toContain(
      '500 pools at most, of up to 100 teams',
    );
  });

  it('go on in further cells when one spreadsheet cell would not hold them', async () => {
    const name = '"A"; b | c: "';
    const details = Array.from({ length: 1500 }, () => ({ note: 'adjustment', a: name, points: { a: -1 } }));
    const cells = resultsCells([{ round: 1, a: name, note: 'bye' }], details);
    expect(Math.max(...cells.map((row) => row[6].length))).toBeLessThan(32_767);
    for (const bytes of [Buffer.from(writeCsv(cells)), await writeXlsx('results', cells)]) {
      const { divisions, meetings } = await readResults(bytes, [{ name, division: '' }]);
      expect([meetings.length, divisions[0].stages[0].adjustments.length]).toEqual([1, 1500]);
    }
  });
});
