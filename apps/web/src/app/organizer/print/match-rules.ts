import { RULING_WORDS, type MatchFormat } from '@plunge/rules';

/** What a monitor with no phone has to know about a match as a whole. */
export function matchRules({ ending, rulings }: MatchFormat): string[] {
  return [
    'A win is 10 points, a tie 5 each.',
    `The last game's winner goes first. After a tie: ${lowered(RULING_WORDS.firstAfterTie.choices[rulings.firstAfterTie].effect)}`,
    ending.kind === 'timed'
      ? `Deal no game after ${ending.minutes} minutes. ${RULING_WORDS.timeOut.choices[rulings.timeOut].effect}`
      : `The match ends when a team has ${ending.target}. If both do: ${lowered(RULING_WORDS.bothReachTarget.choices[rulings.bothReachTarget].effect)}`,
  ];
}

function lowered(sentence: string): string {
  return sentence.charAt(0).toLowerCase() + sentence.slice(1);
}
