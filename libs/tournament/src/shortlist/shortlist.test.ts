import fc from 'fast-check';
import { ratedEvent, TEAM_SPREAD, trial } from '../testing/rated-events';
import { appraise, type Mark } from './appraise';
import { chancesOfBest } from './chance-of-best';
import { shortlist } from './shortlist';

/** Each word is a monitor's letter, a team's letter and the mark. */
const marksOf = (text: string): Mark[] =>
  (text.match(/\S+/g) ?? []).map(([monitor, team, value]) => ({ monitor, team, value: Number(value) }));
const listOf = (text: string, field = 'ABCDEF') => shortlist(appraise(marksOf(text)), [...field]);
const orderOf = (text: string, field?: string) =>
  listOf(text, field)
    .candidates.map(({ team }) => team)
    .join('');

describe('the order', () => {
  const KIND_AND_STRICT = 'kC5 kD5 kE5 kF5 sC2 sD2 sE2 sF2 kA5 kA5 sB4 sB4';

  it("puts a strict monitor's 4s above a kind one's 5s", () => {
    expect(listOf(KIND_AND_STRICT).candidates[0]).toMatchObject({ team: 'B', average: 4, count: 2 });
  });

  it('knows the monitors from teams outside the field too', () => {
    expect(orderOf(KIND_AND_STRICT, 'AB')).toBe('BA');
  });

  it('does not hold it against a team that a kind monitor had nothing above 5 to give', () => {
    const others = 'kC5 kD5 kE5 kF5 kC5 kD5 sC2 sD3 sE2 sF3 tC3 tD2 tE3 tF2';
    const { candidates } = listOf(`${others} sA5 tA4 kA5 kA5 kA5 sB5 tB4`, 'AB');
    expect(candidates[0].team).toBe('A');
  });

  it('is less sure of a team that kept one monitor than of one that had several', () => {
    const { teams } = appraise(marksOf('pA4 pA4 pA4 pA4 qB4 rB4 sB4 tB4 pC3 qC3 rD2 sD3 tD2'));
    expect(teams.get('A')?.variance).toBeGreaterThan(1.2 * Number(teams.get('B')?.variance));
  });

  it('puts many good ratings above one lucky one', () => {
    const steady = 'pB5 qB5 rB5 pB4 qB5 rB5';
    expect(orderOf(`pA5 ${steady} pC3 qC4 rC2 pD2 qD3 rD4 pE4 qE2 rE3`, 'AB')).toBe('BA');
  });

  it('keeps level teams in the order of the field, with equal chances', () => {
    const marks = 'pA5 qA4 pB5 qB4 pC2 qC2';
    expect([orderOf(marks, 'ABC'), orderOf(marks, 'BAC')]).toEqual(['ABC', 'BAC']);
    expect(listOf(marks)).toMatchObject({
      lead: 'close',
      candidates: [{ chance: 0.5 }, { chance: 0.5 }, { chance: 0 }],
    });
  });

  it('calls a lead clear only with enough ratings behind it', () => {
    const rest = 'pB2 qB2 rB2 pC2 qC2 rC2';
    expect([listOf(`pA5 qA5 rA5 ${rest}`).lead, listOf(`pA5 ${rest}`).lead]).toEqual(['clear', 'likely']);
  });
});

describe('what it cannot tell', () => {
  it.each([
    ['no ratings', '', ['no-ratings'], false],
    ['ratings of other teams only', 'pX3 qX4', ['no-ratings'], false],
    ['one rated team', 'pA5 qA4', ['one-team'], false],
    ['all ratings equal', 'pA4 qA4 pB4 qC4', ['all-equal'], false],
    ['one monitor', 'pA5 pB3 pA5', ['one-monitor'], true],
    ['one monitor who gives one mark', 'pA5 pB5', ['all-equal', 'one-monitor'], false],
    ['monitors who saw no team in common', 'pA5 pB4 qC3 qD3', ['no-overlap'], true],
    ['nothing, with varied ratings and monitors', 'pA5 qA4 pB3 qB3', [], true],
  ])('%s', (_rule, marks, blindSpots, ordered) => {
    const list = listOf(marks);
    expect([list.blindSpots, list.lead !== null]).toEqual([blindSpots, ordered]);
  });
});

describe('any ratings', () => {
  const anyMarks = fc.array(
    fc.record({
      team: fc.constantFrom(...'ABCDEF'),
      monitor: fc.constantFrom(...'pqrs'),
      value: fc.integer({ min: 1, max: 5 }),
    }),
    { minLength: 1, maxLength: 60, size: 'max' },
  );
  const always = (holds: (marks: Mark[]) => void) =>
    fc.assert(fc.property(anyMarks, holds), { seed: 1776, numRuns: 150 });

  it('give figures on the scale, and chances that add up to one', () =>
    always((marks) => {
      const { candidates } = shortlist(appraise(marks), [...'ABCDEF']);
      expect(candidates.every(({ fair }) => fair >= 1 && fair <= 5)).toBe(true);
      expect(candidates.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1, 1);
    }));

  it('give the same figures in whatever order they came', () =>
    always((marks) => {
      const [one, other] = [appraise(marks), appraise([...marks].reverse())];
      for (const [team, { effect }] of one.teams)
        expect(other.teams.get(team)?.effect).toBeCloseTo(effect, 6);
    }));
});

it('gives two beliefs the chances that the normal table does', () => {
  // They are one standard deviation of their difference apart, and Φ(1) is 0.841.
  const [higher] = chancesOfBest([
    { effect: 0.5, variance: 0.09 },
    { effect: 0, variance: 0.16 },
  ]);
  expect(higher).toBeCloseTo(0.841, 2);
});

describe('in simulated events', () => {
  it('finds the strictest and the kindest monitor', () => {
    const { marks, leniency } = ratedEvent('monitors', { rounds: 8 });
    const found = (truth: number) => appraise(marks).monitors.get(`m${leniency.indexOf(truth)}`)?.effect;
    expect(found(Math.min(...leniency))).toBeLessThan(-0.5);
    expect(found(Math.max(...leniency))).toBeGreaterThan(0.5);
  });

  it('ranks the best team higher than an average does, and is as sure as it should be', () => {
    const { percent, placesGained } = trial(300, TEAM_SPREAD);
    expect(percent('shortlist')).toBeGreaterThan(percent('plain'));
    expect(placesGained).toBeGreaterThan(0.3);
    expect(Math.abs(percent('claimed') - percent('right'))).toBeLessThan(8);
  });

  it('does about as well as an average where monitors are alike', () => {
    const { percent } = trial(300, 0);
    expect(Math.abs(percent('shortlist') - percent('plain'))).toBeLessThan(4);
  });
});
