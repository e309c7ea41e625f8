import { RULE_SETS, RULING_CHOICES, SIDES, type MatchFormat } from '@plunge/rules';
import fc from 'fast-check';
import { STORED_COMPLIMENTS } from '../ready-compliments';
import type { Sheet } from '../sheet';
import { tally } from '../tally';
import type { Tap } from '../taps';
import { offeredTap } from './random-play';
import { blankSheet, tapped, tappedAt } from './sheets';

export const anyFormat = fc.record(
  {
    rotation: fc.array(fc.constantFrom(...RULE_SETS.map(({ id }) => id)), { minLength: 1, maxLength: 9 }),
    ending: fc.oneof(
      fc.record({ kind: fc.constant('timed'), minutes: fc.integer({ min: 1, max: 180 }) }),
      fc.record({ kind: fc.constant('race'), target: fc.constantFrom(10, 30, 50, 1000) }),
    ),
    rulings: fc.record(
      Object.fromEntries(
        Object.entries(RULING_CHOICES).map(([name, choices]) => [name, fc.constantFrom(...choices)]),
      ),
    ),
    needsWinner: fc.constant(true),
  },
  { requiredKeys: ['rotation', 'ending', 'rulings'] },
) as fc.Arbitrary<MatchFormat>;

const mark = fc.integer({ min: 1, max: 5 });
const ratingTap: fc.Arbitrary<Tap> = fc.record({
  kind: fc.constant('rate'),
  side: fc.constantFrom(...SIDES),
  rating: fc.record(
    {
      teamwork: mark,
      sportsmanship: mark,
      nominatedForTeamwork: fc.constant(true),
      nominatedForSportsmanship: fc.constant(true),
      compliment: fc
        .shuffledSubarray(
          STORED_COMPLIMENTS.map(([, sentence]) => sentence),
          { minLength: 1 },
        )
        .map((sentences) => sentences.join(' ')),
    },
    { requiredKeys: [] },
  ),
});

/** Now and then a deciding game, or an outcome in place of the many moves that lead to one. */
function nextTap(sheet: Sheet, pick: number): Tap {
  if (tally(sheet).submitted) return { kind: 'undo' };
  if (pick % 7 === 0) return { kind: 'decide' };
  if (pick % 7 < 3) return { kind: 'outcome', outcome: pick % 2 ? 'a' : 'b' };
  return offeredTap(sheet, Math.floor(pick / 7));
}

/** A match of any format, played with undos and changes, submitted, and rated. */
export const anySubmittedSheet: fc.Arbitrary<Sheet> = fc
  .record({
    format: anyFormat,
    id: fc.stringMatching(/^[\w-]{16}$/),
    picks: fc.array(fc.nat(), { maxLength: 40, size: 'max' }),
    clock: fc.constantFrom(300, 300, -400),
    scorer: fc.nat(5),
    ratings: fc.array(ratingTap, { maxLength: 5 }),
  })
  .map(({ format, id, picks, clock, scorer, ratings }) => {
    const begun = blankSheet({ format, id });
    const played = picks.reduce((sheet, pick) => tappedAt(clock, sheet, nextTap(sheet, pick)), begun);
    const submitted = tappedAt(clock, played, { kind: 'submit', selfScored: scorer >= 4 });
    return tapped(submitted, ...(scorer === 5 ? [{ kind: 'monitor' } as const] : []), ...ratings);
  });
