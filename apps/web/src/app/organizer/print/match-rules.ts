import type { Translator } from '@plunge/i18n';
import { choiceWords, type MatchFormat } from '@plunge/rules';

/** What a monitor with no phone has to know about a match as a whole. */
export function matchRules({ ending, rulings }: MatchFormat, t: Translator): string[] {
  return [
    'A win is 10 points, a tie 5 each.',
    `The last game's winner goes first. After a tie: ${lowered(t(choiceWords(rulings.firstAfterTie).effect))}`,
    ending.kind === 'timed'
      ? `Deal no game after ${ending.minutes} minutes. ${t(choiceWords(rulings.timeOut).effect)}`
      : `The match ends when a team has ${ending.target}. If both do: ${lowered(t(choiceWords(rulings.bothReachTarget).effect))}`,
  ];
}

function lowered(sentence: string): string {
  return sentence.charAt(0).toLowerCase() + sentence.slice(1);
}
