import { msg, verbatim, type Message } from '@plunge/i18n';
import { cluesFor, PRESIDENTS, type President } from '@plunge/rules';
import { shuffled } from '@plunge/tournament';
import { drawPresidents, type Marks, type Progress } from './progress';

export const MOST_CLUES = 3;

/** In the order of `cluesFor`. */
const CLUE_KINDS = ['firstName', 'firstLady', 'vice', 'partyAndTerms'] as const;
export type ClueKind = (typeof CLUE_KINDS)[number];

/** One turn of Who's the President? A guess follows each clue. */
export interface Riddle {
  secret: President;
  /** Three of the four, in the order that they are given. */
  clues: readonly ClueKind[];
  /** A pass is a guess of nobody. */
  guesses: readonly (President | undefined)[];
}

/** `last` has just had his turn, and waits for another however often he is missed. */
export function newRiddle(progress: Progress, random: () => number, last?: President): Riddle {
  const others = PRESIDENTS.filter((president) => president !== last);
  const [secret] = drawPresidents(progress, 1, random, others) as [President];
  return { secret, clues: shuffled(CLUE_KINDS, random).slice(0, MOST_CLUES), guesses: [] };
}

/** "None listed" is a clue too, and fits only those who have none. */
function hasAll(his: readonly string[], given: readonly string[]): boolean {
  return given.length === 0 ? his.length === 0 : given.every((name) => his.includes(name));
}

function fits(guess: President, secret: President, clue: ClueKind): boolean {
  switch (clue) {
    case 'firstName':
      return [guess.firstName, ...guess.otherFirstNames].includes(secret.firstName);
    case 'firstLady':
      return hasAll(guess.firstLadies, secret.firstLadies);
    case 'vice':
      return hasAll(guess.vicePresidents, secret.vicePresidents);
    case 'partyAndTerms':
      return guess.party === secret.party && guess.terms === secret.terms;
  }
}

/** The last guess, if he fits every clue that had been given. He need not be the secret. */
export function solvedBy({ secret, clues, guesses }: Riddle): President | undefined {
  const guess = guesses.at(-1);
  return guess && clues.slice(0, guesses.length).every((clue) => fits(guess, secret, clue))
    ? guess
    : undefined;
}

export function isOver(riddle: Riddle): boolean {
  return !!solvedBy(riddle) || riddle.guesses.length === MOST_CLUES;
}

export function guessed(riddle: Riddle, guess: President | undefined): Riddle {
  return isOver(riddle) ? riddle : { ...riddle, guesses: [...riddle.guesses, guess] };
}

export function cluesGiven(riddle: Riddle): { title: Message; clue: Message }[] {
  const { secret, clues, guesses } = riddle;
  const words = cluesFor(secret);
  return clues.slice(0, guesses.length + (isOver(riddle) ? 0 : 1)).flatMap((kind) =>
    // "Jimmy (or James)" would seem to let in every James.
    kind === 'firstName'
      ? { title: msg('presidents.firstName'), clue: verbatim(secret.firstName) }
      : (words[CLUE_KINDS.indexOf(kind)] ?? []),
  );
}

/** The star goes to the president who was named. */
export function riddleMarks(riddle: Riddle): Marks {
  const named = solvedBy(riddle);
  return named ? { right: [named], missed: [] } : { right: [], missed: [riddle.secret] };
}
