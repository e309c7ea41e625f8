// An event may come from an install with more catalogs. What it holds in those languages is kept, and not shown.
import type { Translations } from '@plunge/contracts';
import { LANGUAGES, type Language } from '@plunge/i18n';

export function knownLanguage(tag: string | null | undefined): Language | null {
  return LANGUAGES.find((language) => language === tag) ?? null;
}

/** Always in the same order, so that two desks' announcements can be compared. Undefined if there are none. */
export function knownTranslations(texts: Translations | null | undefined): Translations | undefined {
  const known = LANGUAGES.flatMap((language) => (texts?.[language] ? [[language, texts[language]]] : []));
  return known.length > 0 ? (Object.fromEntries(known) as Translations) : undefined;
}
