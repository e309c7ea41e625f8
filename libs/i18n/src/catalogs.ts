// Every catalog, whole, for the server and for tests. A page loads only its own bundle.
import { COMPILED } from './generated/compiled';
import { LANGUAGES, type Language } from './generated/languages';
import type { Message } from './message';
import { createTranslator, type Catalog, type Translator } from './translator';

export const CATALOGS = JSON.parse(COMPILED) as Record<Language, Catalog>;

export const TRANSLATORS = Object.fromEntries(
  LANGUAGES.map((language) => {
    const source = { language, catalog: CATALOGS[language] };
    const fail = (error: unknown): never => {
      throw error;
    };
    return [language, createTranslator(() => source, fail)];
  }),
) as Record<Language, Translator>;

export const english = TRANSLATORS.en;

type Pair<Field extends string, Text, Beside> = Record<Field, Text> & Record<`${Field}Message`, Beside>;

/** A field in English and its message beside it, to spread into a row or an answer: `name` and `nameMessage`. */
export function worded<Field extends string>(field: Field, message: Message): Pair<Field, string, Message>;
export function worded<Field extends string>(
  field: Field,
  message: Message | null,
): Pair<Field, string | null, Message | null>;
export function worded<Field extends string>(
  field: Field,
  messages: readonly Message[],
): Pair<Field, string[], Message[]>;
export function worded(field: string, given: Message | readonly Message[] | null): object {
  const text = given && ('key' in given ? english(given) : given.map((each) => english(each)));
  return { [field]: text, [`${field}Message`]: given };
}
