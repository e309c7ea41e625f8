import { msg, type Message } from '@plunge/i18n';
import { MAX_ROUNDS } from '@plunge/tournament';
import { quoted } from '../cell-text';
import { isFault } from '../file-refusal';

/** No match comes near this, so more is a slip of the finger. */
const MAX_POINTS = 10_000;
/** Also 35.0 and 35,00. Three decimals could be a thousand, so they are not taken. */
const WHOLE_NUMBER = /^\+?(\d+)(?:[.,](?:0{0,2}|0{4,}))?$/;
const SCIENTIFIC = /^\d(\.\d+)?e\+\d\d?$/i;
const SCORE = /^(\d+) ?(?:[-\u2010-\u2015\u2212:/]|to|a) ?(\d+)$/i;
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
export function roundIn(text: string): number | Message {
  if (text === '') return msg('reading.results.noRound');
  const round = wholeNumber(text.replace(/^(round|ronda|rd|r)\.? ?/i, ''));
  if (!round) return msg('reading.results.badRound', { text: quoted(text) });
  return round > MAX_ROUNDS
    ? msg('reading.results.lateRound', { text: quoted(text), limit: MAX_ROUNDS })
    : round;
}

/** A match's points from one cell or from two, or what is wrong with them. */
export function matchPoints(cells: {
  score?: string;
  pointsA: string;
  pointsB: string;
}): { a: number; b: number } | Message {
  const halves = cells.score === undefined ? [cells.pointsA, cells.pointsB] : halvesOf(cells.score);
  if (isFault(halves)) return halves;
  const [a, b] = [pointsIn(halves[0], 'a'), pointsIn(halves[1], 'b')];
  if (isFault(a)) return a;
  if (isFault(b)) return b;
  if ((a + b) % 10 !== 0) return msg('reading.results.impossible', { a, b });
  return { a, b };
}

function halvesOf(score: string): string[] | Message {
  if (score === '') return msg('reading.results.noScore');
  const text = score.normalize('NFKC');
  const halves = (SCORE.exec(text) ?? SCORE_AS_TIME.exec(text))?.slice(1);
  if (halves) return halves;
  return DATE_OR_FRACTION.test(text)
    ? msg('reading.results.scoreAsDate', { text: quoted(score) })
    : msg('reading.results.badScore', { text: quoted(score) });
}

function pointsIn(text = '', side: 'a' | 'b'): number | Message {
  if (text === '') return msg('reading.results.noPoints', { side });
  const points = wholeNumber(text);
  if (points !== undefined && points % 5 === 0 && points <= MAX_POINTS) return points;
  return msg('reading.results.badPoints', { side, text: quoted(text), limit: MAX_POINTS });
}
