// A message in an event file is untrusted. One that is unsound is dropped, and pages show the English beside it.
import type { Message } from '@plunge/i18n';
import { TRANSLATORS } from '@plunge/i18n/catalogs';

/** In messages and lists, one inside another. */
const DEEPEST = 12;
const MOST_VALUES = 2000;
/** In characters, of any part in any language. A few nested placeholders could otherwise multiply a short text. */
const LONGEST = 20_000;
const LONGEST_SEPARATOR = 5;
const ZONES = new Set(['UTC', ...Intl.supportedValuesOf('timeZone')]);
const STYLES: unknown[] = [undefined, 'short', 'medium', 'long', 'full'];

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A formatter is kept for each set of options, so a file must not be able to ask for any number of them. */
function hasSoundOptions(key: string, values: Record<string, unknown>, ownZone: unknown): boolean {
  const { at, items, separator, type, number, timeZone, timeStyle, dateStyle, ...others } = values;
  if (!key.startsWith('intl.')) return true;
  return (
    Object.keys(others).length === 0 &&
    [at, number].every((each) => each === undefined || typeof each === 'number') &&
    (items === undefined || Array.isArray(items)) &&
    (separator === undefined || (typeof separator === 'string' && separator.length <= LONGEST_SEPARATOR)) &&
    (type === undefined || type === 'conjunction' || type === 'disjunction') &&
    (timeZone === undefined || timeZone === ownZone || ZONES.has(timeZone as string)) &&
    STYLES.includes(timeStyle) &&
    STYLES.includes(dateStyle) &&
    (key !== 'intl.date' || [items, separator, type, number].every((each) => each === undefined))
  );
}

function renders(message: Message): boolean {
  try {
    return Object.values(TRANSLATORS).every((translate) => translate(message).length <= LONGEST);
  } catch {
    return false;
  }
}

/** The inner messages are tried first, so that nothing long is ever put together. */
function isSound(whole: unknown, ownZone: unknown): boolean {
  let left = MOST_VALUES;
  const isValue = (value: unknown, depth: number): boolean => {
    if (--left < 0 || depth > DEEPEST) return false;
    if (typeof value === 'string') return value.length <= LONGEST;
    if (Array.isArray(value)) return value.every((item) => isValue(item, depth + 1));
    if (!isRecord(value)) return typeof value === 'number' || typeof value === 'boolean';
    const { key, values = {}, english = '', ...others } = value;
    return (
      typeof key === 'string' &&
      typeof english === 'string' &&
      Object.keys(others).length === 0 &&
      isRecord(values) &&
      hasSoundOptions(key, values, ownZone) &&
      [key, english, ...Object.values(values)].every((inner) => isValue(inner, depth + 1)) &&
      renders(value as unknown as Message)
    );
  };
  return isRecord(whole) && isValue(whole, 0);
}

export function isMessageField(field: string): boolean {
  // Not translated: the end of a field's name.
  return field.endsWith('Message');
}

/** Sets each unsound message in a row to null. Apart from its messages, the row must be known not to be too deep. */
export function dropUnsoundMessages(row: unknown, ownZone: unknown): void {
  if (typeof row !== 'object' || row === null) return;
  for (const [field, value] of Object.entries(row)) {
    if (!isMessageField(field)) dropUnsoundMessages(value, ownZone);
    else if (value !== null && !isSound(value, ownZone)) Object.assign(row, { [field]: null });
  }
}
