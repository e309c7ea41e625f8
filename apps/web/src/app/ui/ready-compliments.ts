// A scoresheet holds a ready-made compliment as its English sentence, in whatever language it was picked, among
// anything that the monitor typed. Only those sentences change with the reader's language.
import type { Translator } from '@plunge/i18n';
import { STORED_COMPLIMENTS } from '@plunge/scoresheet/ready-compliments';

/** As they are stored. */
export const READY_COMPLIMENTS: readonly string[] = STORED_COMPLIMENTS.map(([, stored]) => stored);

/** A stored compliment, as a reader sees it. */
export function shownCompliment(stored: string, t: Translator): string {
  return STORED_COMPLIMENTS.reduce(
    (text, [key, sentence]) => text.replaceAll(sentence, () => t(key)),
    stored,
  );
}

/** What to store for a compliment that was edited as shown. */
export function storedCompliment(shown: string, t: Translator): string {
  return STORED_COMPLIMENTS.reduce((text, [key, sentence]) => text.replaceAll(t(key), sentence), shown);
}
