import { tally, type Sheet } from '@plunge/scoresheet';
import { ratingsGiven } from '../match/ratings-form';

/** The practice clock runs out once this many games are in. */
export const GAMES_BEFORE_TIME = 2;

const LESSONS = {
  confirm: 'Each round, your table’s two teams appear here. Check that they are the ones in front of you.',
  call: 'The coach says what to deal. In this race the Owls shout first: tap that.',
  check:
    'Their hand is Washington, Lincoln, Polk, Taft: out of order. Tap “wrong”, or “Check the cards” if unsure.',
  steal: 'So the Foxes can steal the game. Their hands are all in order: tap “right”.',
  trick: 'The next game has come up by itself. Tap the team that takes the first trick.',
  undo: 'Oops, wrong team! Undo takes back your last tap, whatever it was.',
  outcome: 'Detail is optional. When you are busy, just tap who won the game.',
  time: 'Time is up, so this game is the last. It ends level: tap “Tie”.',
  submit: 'Let both teams see the result, mend any game that is wrong, and submit it.',
  rate: 'Last, four taps: teamwork and sportsmanship for each team.',
  done: 'That is the whole job. With no Wi-Fi, just keep tapping. If you are stuck, tap Help.',
};

export interface Lesson {
  step: number;
  steps: number;
  words: string;
}

/** The lesson follows the sheet, so a learner who strays from the script is never stuck. */
export function lessonFor(sheet: Sheet | undefined): Lesson {
  const names = Object.keys(LESSONS);
  const name = sheet ? stepOf(sheet) : 'confirm';
  return { step: names.indexOf(name) + 1, steps: names.length, words: LESSONS[name] };
}

function stepOf(sheet: Sheet): keyof typeof LESSONS {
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
