export { LANGUAGES, LANGUAGE_NAMES, CATALOG_HASH, type Bundle, type Language } from './generated/languages';
export * from './message';
export * from './preferred-language';
export * from './translator';
