import fc from 'fast-check';
import { legalMoves, OUTCOMES, play, pointsFor, RULE_SETS } from '.';
import { after, brokenBy, dealt } from './testing/games';

it('gives 10 for a win, 5 each for a tie or for running out of time, and nothing for a void game', () => {
  expect(Object.fromEntries(OUTCOMES.map((outcome) => [outcome, pointsFor(outcome)]))).toEqual({
    a: { a: 10, b: 0 },
    b: { a: 0, b: 10 },
    tie: { a: 5, b: 5 },
    'out-of-time': { a: 5, b: 5 },
    void: { a: 0, b: 0 },
  });
});

it.each([
  {},
  { type: 'constructor' },
  { type: 'trick' },
  { type: 'trick', team: 'c' },
  { type: 'trick', team: 'a', count: 7 },
  { type: 'guess', team: 'b', right: true },
  { type: 'period', period: 1800 },
])('refuses %j in plain words', (move) => {
  expect(brokenBy(dealt('tournament/play-the-dates'), move)).toEqual('Play the Dates has no such move.');
});

it('takes a flat object exactly when it is a move on offer, and never throws', () => {
  const anyMove = fc.record(
    {
      type: fc.constantFrom(
        'call',
        'both-call',
        'check',
        'late',
        'period',
        'trick',
        'guess',
        'pass',
        'option',
        '__proto__',
      ),
      team: fc.constantFrom('a', 'b', 'both', 0),
      right: fc.constantFrom(true, false, 'true', 1),
      period: fc.constantFrom('1800s', ''),
    },
    { requiredKeys: ['type'], noNullPrototype: true },
  );
  const steps = fc.array(fc.tuple(anyMove, fc.nat()), { minLength: 15, maxLength: 15 });
  fc.assert(
    fc.property(fc.constantFrom(...RULE_SETS), steps, ({ id }, steps) => {
      let game = dealt(id);
      for (const [move, pick] of steps) {
        const legal = legalMoves(game);
        const played = play(game, move);
        if ('game' in played) expect(legal).toContainEqual(move);
        else expect(legal).not.toContainEqual(move);
        if (legal.length > 0) game = after(game, legal[pick % legal.length]);
      }
    }),
    { seed: 1776, numRuns: 200 },
  );
});
