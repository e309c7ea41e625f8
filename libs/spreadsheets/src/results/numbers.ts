import { MAX_ROUNDS } from '@plunge/tournament';
import { quoted } from '../cell-text';
import { withCommas } from '../limits';

/** No match comes near this, so more is a slip of the finger. */
const MAX_POINTS = 10_000;
/** Also 35.0 and 35,00. Three decimals could be a thousand, so they are not taken. */
const WHOLE_NUMBER = /^\+?(\d+)(?:[.,](?:0{0,2}|0{4,}))?$/;
const SCIENTIFIC = /^\d(\.\d+)?e\+\d\d?$/i;
const SCORE = /^(\d+) ?(?:[-\u2010-\u2015\u2212:/]|to) ?(\d+)$/i;
/** A spreadsheet takes 35:5 for a time, and saves it as 35:05:00. */
const SCORE_AS_TIME = /^(\d+):(\d\d):00$/;
/** What a spreadsheet makes of 5-25 or 35:5, from which the score cannot be told for sure. */
const DATE_OR_FRACTION = /^(\d+[-/.]\d+[-/.]\d+|\d+-\p{L}{3}|\p{L}{3}-\d+|\d+\.\d+)/u;

export function wholeNumber(text: string): number | undefined {
  if (SCIENTIFIC.test(text) && Number.isInteger(Number(text))) return Number(text);
  const digits = WHOLE_NUMBER.exec(text.normalize('NFKC'))?.[1];
  return digits === undefined ? undefined : Number(digits);
}

export function signedNumber(text: string): number | undefined {
  const unsigned = text.replace(/^[-\u2013\u2212] ?/, '');
  const size = wholeNumber(unsigned);
  return size && unsigned !== text ? -size : size;
}

/** A round's number, or what is wrong with it. */
export function roundIn(text: string): number | string {
  if (text === '') return 'the round is missing.';
  const round = wholeNumber(text.replace(/^(round|rd|r)\.? ?/i, ''));
  if (!round) return `${quoted(text)} is not a round. Rounds are numbered from 1.`;
  return round > MAX_ROUNDS ? `round ${quoted(text)} is past the limit of ${MAX_ROUNDS} rounds.` : round;
}

/** A match's points from one cell or from two, or what is wrong with them. */
export function matchPoints(cells: {
  score?: string;
  pointsA: string;
  pointsB: string;
}): { a: number; b: number } | string {
  const halves = cells.score === undefined ? [cells.pointsA, cells.pointsB] : halvesOf(cells.score);
  if (typeof halves === 'string') return halves;
  const [a, b] = [pointsIn(halves[0], 'Points A'), pointsIn(halves[1], 'Points B')];
  if (typeof a === 'string') return a;
  if (typeof b === 'string') return b;
  if ((a + b) % 10 !== 0)
    return `the points ${a} and ${b} are impossible: their sum must be a multiple of 10.`;
  return { a, b };
}

function halvesOf(score: string): string[] | string {
  if (score === '') return 'the score is missing.';
  const text = score.normalize('NFKC');
  const halves = (SCORE.exec(text) ?? SCORE_AS_TIME.exec(text))?.slice(1);
  if (halves) return halves;
  return DATE_OR_FRACTION.test(text)
    ? `the score is ${quoted(score)}. A spreadsheet may have made it a date or a time. Format the column as text, and type it again.`
    : `${quoted(score)} is not a score. Write Team A's points and then Team B's, as in 35-5.`;
}

function pointsIn(text = '', header: string): number | string {
  if (text === '') return `${header} is missing.`;
  const points = wholeNumber(text);
  if (points !== undefined && points % 5 === 0 && points <= MAX_POINTS) return points;
  return `${header} is ${quoted(text)}, but points are multiples of 5, from 0 to ${withCommas(MAX_POINTS)}.`;
}
