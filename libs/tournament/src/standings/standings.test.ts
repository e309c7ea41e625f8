import fc from 'fast-check';
import { messyStage } from '../testing/messy-stage';
import { row, stage } from '../testing/shorthand';
import { DEFAULT_SCORING, type Scoring, type StageRecord } from '../vocabulary';
import { standings } from './standings';

const scored = (scoring: Partial<Scoring>) => ({ scoring: { ...DEFAULT_SCORING, ...scoring } });
const of = (team: string, record: StageRecord) => standings(record).find((each) => each.team === team)!;
const order = (record: StageRecord) =>
  standings(record).map(({ rank, team, separatedBy }) => `${rank} ${team} ${separatedBy}`);
const TEAMS = 'A B C D E F Z';

describe('rounds that a team did not play', () => {
  it.each([
    ['no match has ended', 'C 0~0 D', 0],
    ['one has been played', 'C 30-10 D', 1],
    ['one has been forfeited', 'C forfeit D', 1],
  ])('a bye in a running round, where %s (%s), counts as %i wins', (_when, other, wins) => {
    expect(of('E', stage('A B C D E', [`A 0~0 B, ${other}, E bye`])).wins).toBe(wins);
  });

  it.each([
    ['the middle winning score', 'A 50-0 B, C 10-30 D, E 20-20 F', 30],
    ['the lower of the middle two', 'A 50-0 B, C 10-30 D', 30],
    ['only finished matches', 'A 50-0 B, C 10~0 D, E forfeit F', 50],
  ])('a bye gets %s', (_rule, others, points) => {
    expect(of('Z', stage(TEAMS, [`${others}, Z bye`]))).toMatchObject({
      points,
      wins: 1,
      opponentPoints: points,
    });
  });

  it('a bye counts for nothing until a match of its round has finished', () => {
    expect(of('Z', stage(TEAMS, ['A 50~0 B, Z bye']))).toMatchObject({ points: 0, wins: 0 });
  });

  it('a forfeit gives a bye to the team that came, and a loss to the other', () => {
    const record = stage(TEAMS, ['A forfeit B, C 30-10 D'], scored({ bye: 15 }));
    expect(of('A', record)).toMatchObject({ points: 15, wins: 1, opponentPoints: 15 });
    expect(of('B', record)).toMatchObject({ points: 0, losses: 1, opponentPoints: 0 });
  });

  it('the first two missed rounds get the mean score, rounded down to a 5', () => {
    const record = stage(TEAMS, ['A 30-10 B, C 30-20 D', 'A 30-30 C, Z excused', 'A 30-10 D']);
    expect(of('Z', record).rounds.map(({ kind, points }) => `${kind} ${points}`)).toEqual([
      'excused 20',
      'excused 30',
      'excused 0',
    ]);
    expect(of('Z', record)).toMatchObject({ points: 50, wins: 0, draws: 0, losses: 0, opponentPoints: 0 });
    expect(of('Z', { ...record, ...scored({ missedRounds: 'zero' }) }).points).toBe(0);
  });

  it('a withdrawn team is last and has no credit, but its results count for others', () => {
    const rounds = ['A 30-10 B', 'Z 40-0 A, B bye'];
    expect(standings(stage('A B Z:withdrawn', rounds)).map(row)).toEqual([
      '1 B 50 1-0-1 80',
      '2 A 30 1-0-1 90',
      '- Z 40 1-0-0 30',
    ]);
    expect(of('Z', stage('A B Z', rounds)).points).toBe(60);
  });
});

describe('totals', () => {
  it('show a running match beside them', () => {
    expect(of('A', stage('A B', ['A 30-10 B', 'B 5~15 A']))).toMatchObject({
      points: 30,
      livePoints: 15,
      wins: 1,
      opponentPoints: 10,
    });
  });

  it('include adjustments', () => {
    const adjustments = [5, -25].map((points) => ({ team: 'A', points }));
    const record = stage('A B', ['A 30-10 B'], { adjustments });
    expect(of('A', record)).toMatchObject({ points: 10, adjustment: -20 });
    expect(of('B', record).opponentPoints).toBe(10);
  });

  it('leave out rounds that are not published', () => {
    expect(of('A', stage('A B', ['A 30-10 B', 'A 30-10 B'], { rounds: 1 })).points).toBe(30);
  });

  it('keep a match against a team that has left the list', () => {
    expect(standings(stage('A', ['A 30-10 B'])).map(row)).toEqual(['1 A 30 1-0-0 0']);
  });
});

describe('tiebreaks', () => {
  it('say what parts each team from the one above', () => {
    const rounds = ['B forfeit A, C 30-10 D', 'A 30-10 C, B 0-40 D', 'A 30-10 D, B 30-10 C'];
    expect(order(stage('A B C D', rounds))).toEqual([
      '1 B null',
      '2 A head-to-head',
      '3 D record',
      '4 C points',
    ]);
  });

  it('count two draws as a win', () => {
    const record = stage(
      TEAMS,
      ['A 20-20 B, C 40-0 D', 'A 20-20 E, C 0-40 F'],
      scored({ tiebreaks: ['record'] }),
    );
    expect(of('A', record).rank).toBe(of('C', record).rank);
  });

  it('use head to head for two level teams, not counting a withdrawn third', () => {
    const circle = ['A 30-10 B', 'B 30-10 C', 'C 30-10 A'];
    const zero = scored({ missedRounds: 'zero' });
    expect(standings(stage('A B C', circle, zero)).map(({ rank }) => rank)).toEqual([1, 1, 1]);
    expect(order(stage('A B C:withdrawn', circle, zero))).toEqual([
      '1 A null',
      '2 B head-to-head',
      'null C null',
    ]);
  });

  it('skip head to head for three level teams, even if one beat both the others', () => {
    const record = stage(
      'A B C',
      ['A 30-10 B', 'A 30-10 C', 'B 30-10 C'],
      scored({ tiebreaks: ['head-to-head'] }),
    );
    expect(standings(record).map(({ rank }) => rank)).toEqual([1, 1, 1]);
  });

  it('can put share of points first, which does not favour a fast table', () => {
    const record = stage('A B C D', ['A 40-30 B, C 20-0 D'], scored({ tiebreaks: ['share-of-points'] }));
    expect(standings(record).map(({ team }) => team)).toEqual([...'CABD']);
    expect(of('A', stage('A B', ['A 0-0 B', 'A 30-10 B', 'A bye'])).shareOfPoints).toBe(0.625);
  });

  it('find equal shares equal, though 0.1 + 0.2 is not 0.3 in floating point', () => {
    const record = stage(
      TEAMS,
      ['A 5-45 B, C 15-35 D', 'A 10-40 E, C 0-50 F'],
      scored({ tiebreaks: ['share-of-points'] }),
    );
    expect(of('A', record).rank).toBe(of('C', record).rank);
  });

  it('end in a lot that follows the seed, and that a late team does not disturb', () => {
    const drawn = (teams: string, seed: string) =>
      standings(stage(teams, [], { seed }))
        .map(({ team }) => team)
        .join('');
    expect(standings(stage('A B C')).map(({ separatedBy }) => separatedBy)).toEqual([null, 'lot', 'lot']);
    expect(drawn(TEAMS, 'one')).not.toBe(drawn(TEAMS, 'two'));
    expect(drawn(`${TEAMS} L`, 'one').replace('L', '')).toBe(drawn(TEAMS, 'one'));
  });
});

it('adds up and ranks any stage, whatever the order of its meetings', () => {
  const property = fc.property(fc.nat(20), fc.nat(6), fc.string(), (teams, rounds, seed) => {
    const { record } = messyStage(teams, rounds, 0, seed);
    const table = standings(record);
    expect(table).toHaveLength(record.teams.length);
    expect(standings({ ...record, meetings: record.meetings.toReversed() })).toEqual(table);
    table.forEach(({ rank, points, livePoints, adjustment, rounds: given, separatedBy }, index) => {
      expect(points + livePoints).toBe(given.reduce((sum, round) => sum + round.points, adjustment));
      if (rank === null || index === 0) return;
      expect(points).toBeLessThanOrEqual(table[index - 1].points);
      expect(rank).toBe(separatedBy === 'lot' ? table[index - 1].rank : index + 1);
    });
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

describe('what a round is worth', () => {
  it('orders winning scores as numbers, whichever side had them', () => {
    expect(of('Z', stage(TEAMS, ['A 5-100 B, C 20-0 D, E 0-30 F, Z bye'])).points).toBe(30);
  });

  it('is a loss and no points to two teams that did not come, which uses none of their credit', () => {
    const record = stage(TEAMS, ['A neither-came B, C 30-10 D', 'C 30-10 D', 'C 30-10 D']);
    for (const team of 'AB')
      expect(of(team, record)).toMatchObject({ points: 40, wins: 0, losses: 1, opponentPoints: 0 });
  });

  it.each([
    ['A 25-20 B, C 25-25 D', 20],
    ['A 30-20 B, C 0~0 D, E forfeit F', 25],
    ['A 30~20 B', 0],
  ])('to a team that missed %s is %i', (round, points) => {
    expect(of('Z', stage(TEAMS, [round])).points).toBe(points);
  });

  it('is nothing, and no win, to a team that sits out in a pool', () => {
    const record = stage(TEAMS, ['A 30-10 B']);
    const meetings = [...record.meetings, { round: 1, kind: 'bye', a: 'Z', idle: true } as const];
    expect(of('Z', { ...record, meetings })).toMatchObject({ points: 0, wins: 0, opponentPoints: 0 });
  });
});

it("ranks by points, then record, then head to head, then opponents' points", () => {
  expect(DEFAULT_SCORING.tiebreaks).toEqual(['points', 'record', 'head-to-head', 'opponent-points']);
});

it('gives half a share to a team with no finished match', () => {
  expect(of('A', stage('A B', ['A 30~0 B'])).shareOfPoints).toBe(0.5);
});

it('counts the points of an opponent from the stage before, and the latest total of one that went on', () => {
  const rounds = ['A 30-10 B', 'A 30-20 C'];
  const formerOpponents = standings(stage('A B C', rounds, scored({ missedRounds: 'zero' })));
  const record = stage('A C', [...rounds, 'A 0-40 C'], {
    ...scored({ missedRounds: 'zero' }),
    formerOpponents,
  });
  expect(of('A', record).opponentPoints).toBe(10 + 60 + 60);
});
