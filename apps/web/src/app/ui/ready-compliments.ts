// A scoresheet holds a ready-made compliment as its English sentence, in whatever language it was picked, among
// anything that the monitor typed. Only those sentences change with the reader's language.
import type { Translator } from '@plunge/i18n';

// Not translated: these are the stored forms, so they never change. The catalogs have what is shown.
const STORED = [
  ['conduct.turns', 'You made sure everyone had a turn.'],
  ['conduct.listened', "You listened to each other's ideas."],
  ['conduct.cheered', 'You cheered each other on.'],
  ['conduct.kind', 'You were kind to the other team.'],
  ['conduct.honest', 'You were honest when it counted.'],
  ['conduct.persisted', 'You never gave up.'],
  ['conduct.knowledge', 'You really know your history!'],
] as const;

/** As they are stored. */
export const READY_COMPLIMENTS: readonly string[] = STORED.map(([, stored]) => stored);

/** A stored compliment, as a reader sees it. */
export function shownCompliment(stored: string, t: Translator): string {
  return STORED.reduce((text, [key, sentence]) => text.replaceAll(sentence, () => t(key)), stored);
}

/** What to store for a compliment that was edited as shown. */
export function storedCompliment(shown: string, t: Translator): string {
  return STORED.reduce((text, [key, sentence]) => text.replaceAll(t(key), sentence), shown);
}
