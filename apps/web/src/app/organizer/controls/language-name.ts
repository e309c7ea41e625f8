import type { Language, Translator } from '@plunge/i18n';

/** What the reader calls that language, for use in a sentence. A list to pick from has `LANGUAGE_NAMES`. */
export function languageName(language: Language, t: Translator): string {
  return new Intl.DisplayNames(t.language(), { type: 'language' }).of(language) ?? language;
}
