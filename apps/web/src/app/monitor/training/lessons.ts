import { msg, type Message } from '@plunge/i18n';
import { tally, type Sheet } from '@plunge/scoresheet';
import { ratingsGiven } from '../match/ratings-form';

/** The practice clock runs out once this many games are in. */
export const GAMES_BEFORE_TIME = 2;

const LESSONS = [
  'confirm',
  'call',
  'check',
  'steal',
  'trick',
  'undo',
  'outcome',
  'time',
  'submit',
  'rate',
  'done',
] as const;

export interface Lesson {
  step: number;
  steps: number;
  words: Message;
}

/** The lesson follows the sheet, so a learner who strays from the script is never stuck. */
export function lessonFor(sheet: Sheet | undefined): Lesson {
  const name = sheet ? stepOf(sheet) : 'confirm';
  return { step: LESSONS.indexOf(name) + 1, steps: LESSONS.length, words: msg(`monitor.lesson.${name}`) };
}

function stepOf(sheet: Sheet): (typeof LESSONS)[number] {
  const { games, underWay, submitted, selfScored, ratings } = tally(sheet);
  if (submitted) return selfScored || ratingsGiven(ratings) === 4 ? 'done' : 'rate';
  const moves = underWay?.moves ?? [];
  if (games.length === 0) {
    if (moves.length === 0) return 'call';
    return moves.some(({ type }) => type === 'check') ? 'steal' : 'check';
  }
  if (games.length < GAMES_BEFORE_TIME) {
    if (sheet.entries.some(({ type }) => type === 'undo')) return 'outcome';
    return moves.some(({ type }) => type === 'trick') ? 'undo' : 'trick';
  }
  return games.length === GAMES_BEFORE_TIME ? 'time' : 'submit';
}
