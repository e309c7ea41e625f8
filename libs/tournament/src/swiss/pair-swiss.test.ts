import { stage, swiss, written } from '../testing/shorthand';
import { afterPlaying, afterRounds, newStage } from '../testing/simulated-stage';
import { sweep } from '../testing/sweep';
import type { SwissInput } from './field';
import { pairSwiss } from './pair-swiss';

const paired = (...given: Parameters<typeof swiss>) => written(pairSwiss(swiss(...given)));
const broken = (...given: Parameters<typeof swiss>) =>
  pairSwiss(swiss(...given)).breaches.map(({ rule }) => rule);

describe('pairing never fails', () => {
  it.each([
    ['no teams', '', ''],
    ['no team that can play', 'A:late B:withdrawn', ''],
    ['one team', 'A', 'A'],
    ['two teams', 'A B', 'AB'],
  ])('with %s', (_field, teams, expected) => {
    for (const plannedRounds of [0, 1, 2, 100]) expect(paired(teams, [], { plannedRounds })).toBe(expected);
  });

  it('with every team from one school, however it is spelled', () => {
    expect(broken('A@Oak B@OAK C@oak D@Oak')).toEqual(['same-school', 'same-school']);
  });

  it('with more rounds than opponents, where teams meet twice before any meet three times', () => {
    const { meetings } = afterRounds(newStage(4, 6, 'twice'), 6).record;
    const pairs = meetings.map((meeting) => [meeting.a, 'b' in meeting && meeting.b].sort().join());
    expect(pairs.map((pair) => pairs.filter((other) => other === pair).length)).toEqual(Array(12).fill(2));
  });

  it('with a team that may meet nobody in a large field', () => {
    const input = newStage(40, 8, 'alone', 1);
    const forbidden = input.record.teams.map(({ id }) => ['Team 1', id] as const);
    expect(pairSwiss({ ...input, forbidden }).breaches.map(({ rule }) => rule)).toEqual(['forbidden']);
  });
});

describe('who plays whom', () => {
  const FIRST = ['A 40-0 B, C 30-10 D'];

  it('pairs expected and present teams only', () => {
    expect(paired('A:expected B:late C:present D:withdrawn')).toBe('AC');
  });

  it('keeps a forbidden pair apart', () => {
    expect(paired('A B C D', FIRST, { forbidden: [['C', 'A']] })).toBe('AD BC');
  });

  it.each([
    ['always', 'AD BC'],
    [2, 'AD BC'],
    [1, 'AC BD'],
    ['never', 'AC BD'],
  ] as const)('in round 2, with schools kept apart %s, pairs %s', (keepSchoolsApart, expected) => {
    expect(paired('A@Oak B C@Oak D', FIRST, { keepSchoolsApart })).toBe(expected);
  });

  it('takes a blank for no school', () => {
    expect(broken('A@ B@')).toEqual([]);
  });

  it('does not count a forfeit as having met', () => {
    expect(broken('A B', ['A forfeit B'])).toEqual([]);
  });

  it('counts a forfeit won as a bye', () => {
    const record = stage('A B C', ['A forfeit B, C bye'], { adjustments: [{ team: 'B', points: 50 }] });
    expect(pairSwiss({ record, plannedRounds: 2, keepSchoolsApart: 'always' }).bye).toBe('B');
  });

  it('counts a running match as a meeting, on its points so far', () => {
    expect(paired('A B C D', ['A 40-0 B, C 0~30 D'])).toBe('AD BC');
    expect(broken('A B', ['A 0~0 B'])).toEqual(['rematch']);
  });

  it('lists the leaders first', () => {
    const { matches } = pairSwiss(swiss('A B C D', ['A 0-40 B, C 10-30 D']));
    expect(matches.map((match) => written({ matches: [match], bye: null }))).toEqual(['BD', 'AC']);
  });
});

describe('a seeded first round', () => {
  it('has the top half meet the bottom half, and rests the last seed', () => {
    expect(paired('G F E D C B A', [], { seeding: [...'ABCDEFG'] })).toBe('AD BE CF G');
  });

  it('keeps schools apart without pairing two top seeds', () => {
    expect(paired('A@Oak B C D@Oak E F', [], { seeding: [...'ABCDEF'] })).toBe('AE BD CF');
  });

  it('puts unseeded teams last, and passes over seeds that are not playing', () => {
    expect(paired('A B C D E F:late', [], { seeding: [...'FXBCDE'] })).toBe('A BD CE');
  });
});

describe('the draw', () => {
  it('is the same each time for one seed, and differs between seeds', () => {
    const draw = (seed: string) => pairSwiss(newStage(20, 6, seed, 1));
    expect(draw('one')).toEqual(draw('one'));
    expect(draw('one').matches).not.toEqual(draw('two').matches);
  });

  it('does not depend on how ids are spelled', () => {
    let named = newStage(15, 12, 'ids');
    const ids = new Map(named.record.teams.map(({ id }, index) => [id, String((index * 7) % 15)]));
    const teams = named.record.teams.map((team) => ({ ...team, id: ids.get(team.id)! }));
    let numbered: SwissInput = { ...named, record: { ...named.record, teams } };
    for (let round = 1; round <= sweep(4, 12); round++) {
      const [ours, theirs] = [pairSwiss(named), pairSwiss(numbered)];
      expect(theirs.matches).toEqual(
        ours.matches.map(({ a, b, toss }) => ({ a: ids.get(a), b: ids.get(b), toss })),
      );
      [named, numbered] = [afterPlaying(named, ours), afterPlaying(numbered, theirs)];
    }
  });

  it('gives side a and the toss to the better team about half the time', () => {
    const input = newStage(400, 1, 'sides', 1);
    const seeding = input.record.teams.map(({ id }) => id);
    const { matches } = pairSwiss({ ...input, seeding });
    const isTop = (id: string) => seeding.indexOf(id) < 200;
    for (const chosen of [matches.map(({ a }) => a), matches.map((match) => match[match.toss])]) {
      expect(Math.abs(chosen.filter(isTop).length - 100)).toBeLessThan(25);
    }
  });
});

it('pairs by points and not by the seeding, after round 1 or after an adjustment', () => {
  const seeding = [...'ABCD'];
  expect(paired('A B C D', ['A 40-0 D, B 30-10 C'], { seeding })).toBe('AB CD');
  const record = stage('A B C D', [], {
    adjustments: [
      { team: 'A', points: 50 },
      { team: 'D', points: 50 },
    ],
  });
  expect(paired('', [], { record, seeding })).toBe('AD BC');
});

it('is not held to the seeding in a later round, even with every team level', () => {
  const draws = [...'123456'].map((seed) => {
    const record = stage('A B C D', ['A 20-20 B, C 20-20 D'], { seed });
    return [paired('', [], { record, seeding: [...'ABCD'] }), paired('', [], { record })];
  });
  for (const [seeded, unseeded] of draws) expect(seeded).toBe(unseeded);
});

it('counts a bye in a round whose matches are all still running', () => {
  expect(pairSwiss(swiss('A B C D E', ['A 10~20 B, C 30~40 D, E bye'])).bye).toBe('A');
});
