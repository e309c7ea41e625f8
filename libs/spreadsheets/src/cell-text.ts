import { stripVTControlCharacters } from 'node:util';
import { allOf, type Message, msg, type Value } from '@plunge/i18n';

/** Controls, zero-width spaces and direction overrides. Joiners stay: emoji and Persian are spelled with them. */
const INVISIBLE = /(?!\s)[\p{Cc}\p{Cs}\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069]|\ufeff/gu;
const FORMULA = /^'*[=+\-@]/;
const MAX_QUOTED_LENGTH = 50;
const MAX_QUOTED = 12;
/** Longer than any name, even with every accent apart. Normalizing a run of accents takes quadratic time. */
const MAX_COMPOSED_LENGTH = 500;
const UNTIDY = /[^ -~]| {2}/;

function visible(text: string): string {
  if (!UNTIDY.test(text)) return text.trim();
  const plain = text.includes('\x1b[') ? stripVTControlCharacters(text) : text;
  return plain.replace(INVISIBLE, '').replace(/\s+/g, ' ').trim();
}

function composed(text: string): string {
  return text.length > MAX_COMPOSED_LENGTH ? text : text.normalize('NFC');
}

export function tidy(text: string): string {
  return composed(visible(text));
}

/** Text that already looks escaped gets one more apostrophe, so that removing one always restores it. */
export function guardFormula(text: string): string {
  return FORMULA.test(text) ? `'${text}` : text;
}

function unguarded(text: string): string {
  return text.startsWith("'") && FORMULA.test(text) ? text.slice(1) : text;
}

/** Text that is far too long for any column is cut, and is still too long. */
export function cellText(cell = ''): string {
  return cell && unguarded(tidy(cell)).slice(0, MAX_COMPOSED_LENGTH);
}

/** The whole of a cell that holds a list, with a semicolon for each line break. */
export function cellLines(cell: string): string {
  return unguarded(visible(cell.replace(/[\r\n]+/g, ';')));
}

/** A user's text, made short and safe for a message. */
export function quoted(text: string): Message {
  const letters = [...tidy(text.slice(0, 4 * MAX_QUOTED_LENGTH))];
  const shown = letters.slice(0, MAX_QUOTED_LENGTH).join('');
  return msg('reading.quoted', { text: letters.length > MAX_QUOTED_LENGTH ? `${shown}…` : shown });
}

/** A list of which only the start was kept, with a count of the rest. */
export function firstOf(shown: readonly Value[], count: number): Message {
  return allOf(
    count > shown.length ? [...shown, msg('common.more', { count: count - shown.length })] : shown,
  );
}

export function quotedList(texts: readonly string[]): Message {
  return firstOf(texts.slice(0, MAX_QUOTED).map(quoted), texts.length);
}
