import { msg, type Message } from '@plunge/i18n';
import { choiceWords, type MatchFormat } from '@plunge/rules';

/** What a monitor with no phone has to know about a match as a whole. */
export function matchRules({ ending, rulings }: MatchFormat): Message[] {
  return [
    msg('print.rules.points'),
    msg('print.rules.first', { afterTie: choiceWords(rulings.firstAfterTie).effect }),
    ending.kind === 'timed'
      ? msg('print.rules.timed', { minutes: ending.minutes, then: choiceWords(rulings.timeOut).effect })
      : msg('print.rules.target', {
          target: ending.target,
          ifBoth: choiceWords(rulings.bothReachTarget).effect,
        }),
  ];
}
