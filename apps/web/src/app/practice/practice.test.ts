import { english } from '@plunge/i18n/catalogs';
import { PRESIDENTS } from '@plunge/rules';
import { seededRandom, shuffled } from '@plunge/tournament';
import { dealHands, inOrder, marksFor, mistakesIn } from './hands';
import { drawPresidents, isMastered, marked, NO_PROGRESS, readProgress } from './progress';
import { cluesGiven, guessed, isOver, newRiddle, riddleMarks, solvedBy, type ClueKind } from './riddle';
import { yearsOf } from './words';

const named = (name: string) => PRESIDENTS.find((each) => each.name.endsWith(name))!;
const hand = (names: string) => names.split(', ').map(named);
const [polk, taft] = hand('Polk, Taft');

describe('sorting', () => {
  it.each([
    ['Washington, Jefferson, Lincoln, Obama', []],
    ['Quincy Adams, John Adams, Polk, Taft', ['John Adams < John Quincy Adams']],
    ['Arthur, Cleveland, Benjamin Harrison, McKinley', []],
    ['Arthur, Benjamin Harrison, Cleveland, McKinley', []],
    ['Cleveland, Arthur, Benjamin Harrison, McKinley', ['Chester A. Arthur < Grover Cleveland']],
    ['Reagan, Obama, Biden, Trump', []],
    ['George W. Bush, Clinton, Obama, Biden', ['Bill Clinton < George W. Bush']],
  ])('finds the mistakes in %s', (names, mistakes) => {
    expect(mistakesIn(hand(names)).map(({ earlier, later }) => `${earlier.name} < ${later.name}`)).toEqual(
      mistakes,
    );
  });

  it('deals twelve different presidents in hands that are not sorted yet', () => {
    for (let seed = 0; seed < 200; seed++) {
      const hands = dealHands(NO_PROGRESS, 3, seededRandom(`${seed}`));
      expect(new Set(hands.flat()).size).toBe(12);
      expect(hands.map((each) => mistakesIn(each).length > 0)).toEqual([true, true, true]);
      expect(hands.map(inOrder).flatMap(mistakesIn)).toEqual([]);
    }
  });

  it('never says that one came before another unless all his terms did', () => {
    const awkward = hand('Arthur, Cleveland, Benjamin Harrison, McKinley, Obama, Trump, Biden');
    for (let seed = 0; seed < 500; seed++)
      for (const { earlier, later } of mistakesIn(shuffled(awkward, seededRandom(`${seed}`)).slice(0, 4)))
        expect(Math.max(...earlier.numbers)).toBeLessThan(Math.min(...later.numbers));
  });

  it('marks a right hand whole, and of a wrong one only the cards in its mistakes', () => {
    const right = hand('Washington, Jefferson, Lincoln, Obama');
    expect(marksFor([right, hand('Madison, Taft, Polk, Biden')])).toEqual({ right, missed: [polk, taft] });
  });

  it('gives the years of each presidency', () => {
    expect(hand('Cleveland, Garfield, Trump').map((each) => english(yearsOf(each)))).toEqual([
      '1885–1889, 1893–1897',
      '1881',
      '2017–2021, since 2025',
    ]);
  });
});

describe("Who's the President?", () => {
  const riddle = (secret: string, ...clues: ClueKind[]) => ({ secret: named(secret), clues, guesses: [] });

  it.each([
    ['Polk', 'firstName', 'Madison, Monroe, Polk, Buchanan, Garfield, Carter'],
    ['Carter', 'firstName', 'Carter'],
    ['John Adams', 'firstLady', 'John Adams, Fillmore'],
    ['Theodore Roosevelt', 'firstLady', 'Theodore Roosevelt, Wilson'],
    ['Wilson', 'firstLady', 'Wilson'],
    ['Arthur', 'vice', 'Tyler, Fillmore, Andrew Johnson, Arthur'],
    ['Quincy Adams', 'vice', 'Quincy Adams, Jackson'],
    ['Taylor', 'partyAndTerms', 'Henry Harrison, Tyler, Taylor, Fillmore'],
  ] as const)('for %s and the clue %s, accepts %s', (secret, clue, accepted) => {
    const asked = riddle(secret, clue);
    expect(PRESIDENTS.filter((guess) => solvedBy(guessed(asked, guess)))).toEqual(hand(accepted));
  });

  it('holds a guess to every clue so far, and ends at the third wrong one', () => {
    const second = guessed(riddle('Polk', 'firstName', 'partyAndTerms', 'vice'), undefined);
    expect(cluesGiven(second).map(({ clue }) => english(clue))).toEqual(['James', 'Democrat (blue); 1 term']);
    expect(riddleMarks(guessed(second, named('Buchanan')))).toEqual({ right: hand('Buchanan'), missed: [] });
    const third = guessed(second, named('Pierce'));
    expect(isOver(third)).toBe(false);
    const lost = guessed(third, named('Buchanan'));
    expect(riddleMarks(lost)).toEqual({ right: [], missed: [polk] });
    expect(guessed(lost, polk)).toBe(lost);
  });

  it('gives three different clues that the secret fits, and never the same president twice running', () => {
    const random = seededRandom('riddles');
    const progress = marked(NO_PROGRESS, { right: [], missed: [polk] });
    for (let turn = 0, last = polk; turn < 300; turn++) {
      const next = newRiddle(progress, random, last);
      expect(next.secret).not.toBe(last);
      expect(new Set(next.clues).size).toBe(3);
      expect(solvedBy({ ...next, guesses: [undefined, undefined, next.secret] })).toBe(next.secret);
      last = next.secret;
    }
  });
});

describe('progress', () => {
  const after = (...answers: boolean[]) =>
    answers.reduce(
      (progress, right) =>
        marked(progress, right ? { right: [polk], missed: [] } : { right: [], missed: [polk] }),
      NO_PROGRESS,
    );

  it('masters a president who is right three times in a row, until he is missed', () => {
    expect(isMastered(after(true, true, false, true, true), polk)).toBe(false);
    expect(isMastered(after(false, true, true, true), polk)).toBe(true);
    expect(isMastered(after(true, true, true, true), polk)).toBe(true);
    expect(isMastered(after(true, true, true, false), polk)).toBe(false);
  });

  it('draws the missed five times as often as the rest, and the mastered least', () => {
    const progress = { ...NO_PROGRESS, stars: { [polk.id]: 0, [taft.id]: 3 } };
    const random = seededRandom('draws');
    const [other] = PRESIDENTS;
    const drawn = Array.from(
      { length: 5000 },
      () => drawPresidents(progress, 1, random, [polk, other, taft])[0],
    );
    const shares = [polk, other, taft].map((one) => drawn.filter((each) => each === one).length / 200);
    expect(shares.map(Math.round)).toEqual([20, 4, 1]);
  });

  it('keeps what is sound in stored text', () => {
    const stored = {
      version: 1,
      stars: { [polk.id]: 9, [taft.id]: 'x', nobody: 1 },
      best: { sort: 900, relay: null },
    };
    expect(readProgress(JSON.stringify(stored))).toEqual({
      version: 1,
      stars: { [polk.id]: 3 },
      best: { sort: 900 },
    });
    for (const text of [null, '', 'null', '{"version":1}', '{"version":2,"stars":{},"best":{"sort":1}}'])
      expect(readProgress(text)).toEqual(NO_PROGRESS);
  });
});
