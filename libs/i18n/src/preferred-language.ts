import { LANGUAGES, type Language } from './generated/languages';

/** The first of these tags that has a catalog, whatever its region: `es-MX` gives `es`. Failing that, English. */
export function preferredLanguage(tags: readonly (string | null | undefined)[]): Language {
  for (const tag of tags) {
    const found = LANGUAGES.find((language) => `${tag}-`.toLowerCase().startsWith(`${language}-`));
    if (found) return found;
  }
  return 'en';
}
