import {
  OUTCOMES,
  ROTATION_PRESETS,
  RULE_SETS,
  RULING_CHOICES,
  SIDES,
  type MatchFormat,
} from '@plunge/rules';
import fc from 'fast-check';
import { judge, submissionOf } from './judge';
import { gamesOnPaper } from './paper';
import { blanked, filledFrom } from './private-ratings';
import { compareEntries } from './compare-entries';
import type { Entry, Fact, Sheet } from './sheet';
import { takeOver } from './takeover';
import { tally } from './tally';
import { offeredTap } from './testing/random-play';
import { blankSheet, forged, formatWith, SUBMIT, tapped, UNDO } from './testing/sheets';
import { sweep } from './testing/sweep';

const SEEDED = { seed: 1776, numRuns: sweep(40, 200) };
const formats = fc.record({
  rotation: fc.constantFrom([], ...ROTATION_PRESETS.map(({ rotation }) => rotation)),
  ending: fc.constantFrom({ kind: 'timed', minutes: 18 }, { kind: 'race', target: 50 }),
  rulings: fc.record(
    Object.fromEntries(
      Object.entries(RULING_CHOICES).map(([name, choices]) => [name, fc.constantFrom(...choices)]),
    ),
  ),
}) as fc.Arbitrary<MatchFormat>;
const playedSheets = fc
  .tuple(formats, fc.array(fc.nat(), { maxLength: 60, size: 'max' }))
  .map(([format, picks]) =>
    picks.reduce((sheet, pick) => tapped(sheet, offeredTap(sheet, pick)), blankSheet({ format })),
  );

it('offered taps break no rule, and every game that is not void gives out 10 points', () => {
  fc.assert(
    fc.property(playedSheets, (sheet) => {
      const { broken, points, games } = tally(sheet);
      expect(broken).toBeUndefined();
      expect(points.a + points.b).toBe(10 * games.filter(({ outcome }) => outcome !== 'void').length);
    }),
    SEEDED,
  );
});

it('a race counts no game after the one that won it, however its games are changed', () => {
  const format = formatWith({}, { rotation: ['womens/challenge'], ending: { kind: 'race', target: 50 } });
  const outcome = fc.constantFrom('a', 'b', 'tie', 'void');
  const amend = fc.record({ kind: fc.constant('amend'), game: fc.nat(8), outcome });
  const steps = fc.array(fc.oneof(outcome, amend, fc.constant(UNDO)), { maxLength: 80, size: 'max' });
  fc.assert(
    fc.property(steps, (taps) => {
      const { games, points, over, broken } = tally(tapped(blankSheet({ format }), ...taps));
      const paper = gamesOnPaper(
        format,
        games.map((game) => game.outcome),
      );
      expect([broken, paper.fault, points, over]).toEqual([undefined, undefined, paper.points, !paper.next]);
    }),
    SEEDED,
  );
});

it('tallies a sheet as it grows just as from scratch, and leaves earlier tallies alone', () => {
  fc.assert(
    fc.property(playedSheets, (sheet) => {
      const versions = sheet.entries.map((_, last) => ({
        ...sheet,
        entries: sheet.entries.slice(0, last + 1),
      }));
      const afresh = versions.map((each) =>
        tally({ ...each, entries: each.entries.map((entry) => ({ ...entry })) }),
      );
      expect(versions.map((each) => tally(each))).toEqual(afresh);
    }),
    { ...SEEDED, numRuns: sweep(8, 30) },
  );
});

it('an undo restores everything as it was before the tap', () => {
  fc.assert(
    fc.property(playedSheets, fc.nat(), (sheet, pick) => {
      const tap = offeredTap(sheet, pick);
      const after = tapped(sheet, tap);
      fc.pre(tap.kind !== 'undo' && after !== sheet);
      expect(tally(tapped(after, UNDO))).toEqual(tally(sheet));
    }),
    SEEDED,
  );
});

it('any entries in any order have a tally, and count only if they break no rule', () => {
  const side = fc.constantFrom(...SIDES);
  const result = {
    outcome: fc.constantFrom(...OUTCOMES),
    points: fc.record({ a: fc.nat(10), b: fc.nat(10) }),
  };
  const move = fc.record(
    {
      type: fc.constantFrom('call', 'check', 'trick', 'guess', 'pass', 'option', 'period', 'toString'),
      team: fc.oneof(side, fc.string()),
      right: fc.boolean(),
    },
    { requiredKeys: ['type'] },
  );
  const facts = fc.oneof(
    fc.record({
      type: fc.constant('start'),
      ruleSet: fc.constantFrom('constructor', ...RULE_SETS.map(({ id }) => id)),
      first: side,
    }),
    { weight: 4, arbitrary: fc.record({ type: fc.constant('move'), move }) },
    fc.record({ type: fc.constant('end'), ...result }),
    fc.record({ type: fc.constant('amend'), game: fc.nat(3), ...result }),
    fc.record({ type: fc.constantFrom('undo', 'submit') }),
  ) as fc.Arbitrary<Fact>;
  fc.assert(
    fc.property(formats, fc.array(facts, { maxLength: 40, size: 'max' }), (format, list) => {
      const sheet = forged(blankSheet({ format }), ...list);
      const { counted, doubts } = judge({ sheets: [sheet], format, toss: sheet.toss });
      expect([counted, doubts.length]).toEqual(tally(sheet).broken ? [undefined, 1] : [sheet, 0]);
    }),
    SEEDED,
  );
});

it('copies of a sheet, repeated and in any order, store each entry once', () => {
  fc.assert(
    fc.property(playedSheets, fc.array(fc.nat(), { minLength: 1 }), ({ entries }, cuts) => {
      const lengths = cuts.map((cut) => cut % (entries.length + 1));
      const stored: Entry[] = [];
      for (const length of lengths) {
        const compared = compareEntries(stored, entries.slice(0, length));
        if (compared.kind === 'tail') stored.push(...compared.tail);
      }
      expect(stored).toEqual(entries.slice(0, Math.max(...lengths)));
    }),
    SEEDED,
  );
});

it('copies that part ways are a fork, whichever is longer', () => {
  const shared = tapped(blankSheet(), 'a');
  const [short, long] = [tapped(shared, 'a').entries, tapped(shared, 'b', 'b').entries];
  expect([compareEntries(short, long), compareEntries(long, short)]).toEqual(
    Array(2).fill({ kind: 'forked', at: 2 }),
  );
});

it('a takeover of a whole sheet changes no score and raises no doubt', () => {
  fc.assert(
    fc.property(playedSheets, (sheet) => {
      const taken = takeOver(sheet, 'second');
      expect(judge({ ...sheet, sheets: [sheet, taken] })).toMatchObject({
        counted: taken,
        tally: tally(sheet),
        doubts: [],
      });
    }),
    SEEDED,
  );
});

it('no later taps, on the submitted sheet or a takeover, move a result that is held, and a different one is in review', () => {
  const picks = fc.array(fc.nat(), { maxLength: 8 });
  const playOn = (sheet: Sheet, more: number[]) =>
    more.reduce((so, pick) => tapped(so, offeredTap(so, pick)), sheet);
  fc.assert(
    fc.property(playedSheets, picks, picks, (played, own, others) => {
      const submitted = tapped(played, SUBMIT);
      const { points } = tally(submitted);
      const submission = submissionOf(submitted);
      const sheets = [playOn(submitted, own), playOn(takeOver(submitted, 'second'), others)];
      const judgement = judge({ ...submitted, sheets, submission });
      expect(judgement).toMatchObject({ tally: { points, submitted: true }, submission });
      const differing = sheets.filter((sheet) =>
        tally(sheet).submitted
          ? tally(sheet).points.a !== points.a
          : sheet.id === 'first' || own.length === 0,
      );
      expect(judgement.doubts.map(({ sheetId }) => sheetId)).toEqual(
        expect.arrayContaining(differing.map(({ id }) => id)),
      );
    }),
    SEEDED,
  );
});

it('a blanked copy has the same play and no ratings, and the full copy fills it in again', () => {
  fc.assert(
    fc.property(playedSheets, fc.integer({ min: 1, max: 5 }), (played, teamwork) => {
      const sheet = tapped(
        played,
        { kind: 'rate', side: 'b', rating: { teamwork, compliment: 'Kind' } },
        UNDO,
      );
      const blank = blanked(sheet);
      expect(tally(blank)).toEqual({ ...tally(sheet), ratings: { a: {}, b: {} } });
      expect(compareEntries(sheet.entries, blank.entries)).toEqual({ kind: 'tail', tail: [] });
      expect(filledFrom(blank.entries, sheet.entries)).toEqual(sheet.entries);
    }),
    SEEDED,
  );
});
