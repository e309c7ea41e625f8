import { DEFAULT_FORMAT, RULE_SETS, RULING_CHOICES } from '@plunge/rules';
import fc from 'fast-check';
import type { Sheet } from '../sheet';
import { tally } from '../tally';
import { anyFormat, anySubmittedSheet } from '../testing/arbitrary-matches';
import { blankSheet, SUBMIT, tapped } from '../testing/sheets';
import { sweep } from '../testing/sweep';
import { DIGITS, LONG_CHECK, SHORT_CHECK, Writer } from './digits';
import { NUMBERED_GAMES } from './game-numbers';
import {
  decodeResult,
  decodeSlip,
  encodeSlip,
  matchKey,
  resultCodes,
  playEntries,
  ratingEntries,
  slipLink,
  type Slip,
} from './index';

const SEEDED = { seed: 1789, numRuns: sweep(40, 1000) };
const KEY = matchKey('event', blankSheet());
const SLIP: Slip = {
  key: KEY,
  round: 2,
  table: 14,
  teams: { a: 'Liberty Owls', b: 'Águilas de Juárez' },
  toss: 'b',
  format: DEFAULT_FORMAT,
};
const RATED = tapped(
  blankSheet(),
  ...(['a', 'b', 'tie', 'a', 'a', 'b'] as const),
  SUBMIT,
  { kind: 'rate', side: 'a', rating: { teamwork: 5, sportsmanship: 4, nominatedForTeamwork: true } },
  { kind: 'rate', side: 'b', rating: { teamwork: 3, compliment: 'Go, Maya! You never gave up.' } },
);

const codesOf = (sheet = RATED) => resultCodes(KEY, sheet)!;
const resultIn = (code: string) => {
  const read = decodeResult(code);
  if ('fault' in read) throw new Error(read.fault);
  return read.result;
};

/** Every way to get one digit wrong, and to swap two neighbors. */
function slipsOfTheHand(code: string): string[] {
  return [...code]
    .flatMap((digit, place) => [
      ...[...DIGITS].map((other) => code.slice(0, place) + other + code.slice(place + 1)),
      code.slice(0, place) + (code[place + 1] ?? '') + digit + code.slice(place + 2),
    ])
    .filter((wrong) => wrong !== code);
}

it('numbers every game', () => {
  expect(NUMBERED_GAMES.toSorted()).toEqual(RULE_SETS.map(({ id }) => id).sort());
});

it('writes version 1 as it always has', () => {
  expect({ slip: encodeSlip(SLIP), ...codesOf() }).toMatchInlineSnapshot(`
   {
     "qr": "PLUNGE:A6VT007AXK42D27JCR3G03PMAXF070WEVX0W",
     "slip": "1PQKAB2CMQMSBJW5TMM835CGG76RBCD5TPFGA5SPRXTF41WQ8WK5C9MMRC1R8R3G03PMAXF070STYZ9Q",
     "typed": "1HST-QJ92-7JC0-3PMB-0TT7",
   }
  `);
});

describe('a slip', () => {
  const name = fc.string({ unit: 'binary', maxLength: 120 });
  const anySlip = fc.record({
    key: fc.string().map((eventId) => matchKey(eventId, blankSheet())),
    round: fc.integer({ min: 1, max: 1000 }),
    table: fc.integer({ min: 1, max: 2000 }),
    teams: fc.record({ a: name, b: name }),
    toss: fc.constantFrom('a', 'b'),
    format: anyFormat,
  });

  it('comes back whole, for any names and format', () => {
    fc.assert(
      fc.property(anySlip, (slip) => {
        expect(decodeSlip(slipLink('https://example.org/plunge/', slip))).toEqual({ slip });
      }),
      SEEDED,
    );
  });

  it('has every ruling, and room for the longest names and rotation', () => {
    const rotation = Array<string>(50).fill('womens/era-iq');
    const teams = { a: '🦉'.repeat(120), b: '🦊'.repeat(120) };
    const read = decodeSlip(`#${encodeSlip({ ...SLIP, teams, format: { ...DEFAULT_FORMAT, rotation } })}`);
    expect('slip' in read && Object.keys(read.slip.format.rulings)).toEqual(Object.keys(RULING_CHOICES));
  });

  it('is refused with a wrong digit, or cut short', () => {
    const code = encodeSlip(SLIP);
    const cut = [...code].map((_, length) => code.slice(0, length));
    expect([...slipsOfTheHand(code), ...cut].filter((wrong) => 'slip' in decodeSlip(wrong))).toEqual([]);
  });
});

describe('a result', () => {
  it('comes back whole from its QR code, and without games’ names and compliments from its typed one', () => {
    fc.assert(
      fc.property(anySubmittedSheet, (sheet) => {
        const { games, ratings, late } = tally(sheet);
        const { qr, typed } = codesOf(sheet);
        const scanned = resultIn(qr);
        expect(qr).toMatch(/^[0-9A-Z:]+$/);
        expect(scanned).toMatchObject({
          source: { late },
          games: games.map(({ ruleSet, outcome, deciding = false }) => ({ ruleSet, outcome, deciding })),
        });
        expect([scanned.event + scanned.match, scanned.ratings]).toEqual([KEY, ratings]);
        expect(resultIn(typed)).toEqual({
          ...scanned,
          form: 'typed',
          event: KEY.slice(0, 1),
          match: KEY.slice(5, 10),
          games: scanned.games.map((game) => ({ ...game, ruleSet: undefined })),
          ratings: { a: { ...ratings.a, compliment: undefined }, b: { ...ratings.b, compliment: undefined } },
        });
      }),
      SEEDED,
    );
  });

  it('stands for a sheet with the same games, points, winner and ratings, that breaks no rule', () => {
    const upshot = (sheet: Sheet) => {
      const { games, points, decider, submitted, selfScored, ratable, ratings, broken } = tally(sheet);
      const played = games.map((game) => [game.ruleSet, game.outcome, game.points]);
      const marks = JSON.parse(
        JSON.stringify(ratings, (key, value) => (key === 'compliment' ? undefined : value)),
      );
      return { played, points, decider, submitted, selfScored, ratable, marks, broken };
    };
    const level = tapped(blankSheet({ format: { ...DEFAULT_FORMAT, needsWinner: true } }), 'a', 'b');
    const needlesslyDecided = tapped(
      level,
      { kind: 'decide' },
      'a',
      { kind: 'amend', game: 0, outcome: 'b' },
      SUBMIT,
    );
    fc.assert(
      fc.property(anySubmittedSheet, fc.constantFrom('qr', 'typed'), fc.nat(60), (sheet, form, arrived) => {
        fc.pre(!tally(sheet).broken);
        const [result, naming] = [resultIn(codesOf(sheet)[form]), { prefix: 'scan', at: 7 }];
        const play = playEntries(result, { ...sheet, entries: sheet.entries.slice(0, arrived) }, naming);
        const entries = [...play, ...ratingEntries(result, play, naming)];
        expect(upshot({ ...sheet, entries })).toEqual(upshot(sheet));
        expect(ratingEntries(result, entries, naming)).toEqual([]);
      }),
      { ...SEEDED, examples: [[needlesslyDecided, 'typed', 0]] },
    );
  });

  it('is refused with a wrong digit or two swapped, in either form', () => {
    fc.assert(
      fc.property(anySubmittedSheet, (sheet) => {
        const { qr, typed } = codesOf(sheet);
        const wrong = [
          ...slipsOfTheHand(typed.replaceAll('-', '')),
          ...slipsOfTheHand(qr.slice(7)).map((digits) => `PLUNGE:${digits}`),
        ];
        expect(wrong.filter((code) => 'result' in decodeResult(code))).toEqual([]);
      }),
      { ...SEEDED, numRuns: sweep(2, 100) },
    );
  });

  it('is refused when cut short, run on, or not a result at all', () => {
    const { qr, typed } = codesOf();
    const cut = [qr, typed].flatMap((code) => [...code].map((_, length) => code.slice(0, length)));
    for (const code of [...cut, `${qr}0`, `0${typed}`, 'https://example.org', encodeSlip(SLIP)])
      expect(decodeResult(code)).toEqual({ fault: 'damaged' });
  });

  it('is typed in 20 characters or so, in any case and spacing, with O for 0 and l for 1', () => {
    const { typed } = codesOf();
    expect(typed.replaceAll('-', '').length).toBeLessThanOrEqual(21);
    const sloppy = ` ${typed.toLowerCase().replaceAll('-', ' ').replaceAll('0', 'o').replaceAll('1', 'l')} `;
    expect(resultIn(sloppy)).toEqual(resultIn(typed));
  });

  it('has ready-made compliments, and nothing that was typed', () => {
    expect(resultIn(codesOf().qr).ratings.b.compliment).toBe('You never gave up.');
  });

  it('has no code until it is submitted', () => {
    expect(resultCodes(KEY, tapped(blankSheet(), 'a'))).toBeUndefined();
  });
});

it('tells a later version from a damaged code', () => {
  expect([
    decodeSlip(new Writer(2).finish(LONG_CHECK)),
    decodeResult(`PLUNGE:${new Writer(2).finish(LONG_CHECK)}`),
    decodeResult(new Writer(2).finish(SHORT_CHECK)),
  ]).toEqual(Array(3).fill({ fault: 'newer' }));
});
