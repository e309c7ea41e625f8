import { msg, type Message } from '@plunge/i18n';
import type { Tiebreak } from '@plunge/tournament';

export function tiebreakWords(tiebreak: Tiebreak): { label: Message; meaning: Message } {
  return {
    label: msg(`frame.tiebreak.${tiebreak}.label`),
    meaning: msg(`frame.tiebreak.${tiebreak}.meaning`),
  };
}
