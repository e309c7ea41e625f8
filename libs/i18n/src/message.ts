import type { Key, Values } from './generated/messages';

export type { Key };

/** A list reads "A, B, and C". A string is never translated, so a user's text can be one. */
export type Value = string | number | boolean | Message | readonly Value[];

/** Text in no language yet. It is plain data, so it can be stored and sent. */
export interface Message {
  key: string;
  values?: Readonly<Record<string, Value>>;
  /** Stands in where the catalog cannot give this message, as for one that another version stored or sent. */
  english?: string;
}

/** The values that the key's placeholders need. For a choice of keys, those that any of them needs. */
// The checker also tries this with every key at once, and would take a minute to join all their values.
export type ValuesOf<K> = Key extends K
  ? [values?: object]
  : ArgumentsFor<K extends keyof Values<Value> ? (values: Values<Value>[K]) => void : never>;
type ArgumentsFor<Takers> = [Takers] extends [never]
  ? [values?: object]
  : [Takers] extends [(values: infer All) => void]
    ? [values: All]
    : never;

export function msg<K extends Key>(key: K, ...values: ValuesOf<K>): Message;
export function msg(key: string, values?: object): Message {
  return values ? { key, values: values as Message['values'] } : { key };
}

/** Text that is the same in every language, such as a team's name, where a message is needed. */
export function verbatim(text: string | number): Message {
  return joined([text]);
}

/** Whole sentences or labels, one after another. It is not for building a sentence from parts. */
export function joined(items: readonly Value[], separator = ' '): Message {
  return { key: 'intl.join', values: { items, separator } };
}

/** "3, 5, and 8", or with a long list its start and how many more. */
export function allOf(items: readonly Value[], most = Infinity): Message {
  const shown =
    items.length > most
      ? [...items.slice(0, most - 1), msg('common.more', { count: items.length - most + 1 })]
      : items;
  return { key: 'intl.list', values: { items: shown, type: 'conjunction' } };
}

/** "3, 5, or 8". */
export function anyOf(items: readonly Value[]): Message {
  return { key: 'intl.list', values: { items, type: 'disjunction' } };
}

/** A number with the language's separators. */
export function formatted(number: number): Message {
  return { key: 'intl.number', values: { number } };
}

export function dated(at: number, options: Intl.DateTimeFormatOptions): Message {
  return { key: 'intl.date', values: { ...(options as Record<string, Value>), at } };
}

/** "6:30 PM" in the event's time zone, wherever the server and the reader are. */
export function timeOfDay(at: number, timeZone: string): Message {
  return dated(at, { timeStyle: 'short', timeZone });
}

/** A field in English, such as `name`, and the message beside it, `nameMessage`, if there is one. */
export type Worded<Field extends string> = Readonly<Record<Field, string>> &
  Readonly<Partial<Record<`${Field}Message`, Message | null>>>;

/** What such a field says. Without a message it is a user's own text, or was stored before there were messages. */
export function messageOf<Field extends string>(row: Worded<NoInfer<Field>>, field: Field): Message;
export function messageOf(row: Record<string, unknown>, field: string): Message {
  const english = row[field] as string;
  const message = row[`${field}Message`] as Message | null | undefined;
  return message ? { ...message, english } : verbatim(english);
}

/** The same for a list of sentences, such as `warnings` and `warningsMessage`. */
export function messagesOf<Field extends string>(
  row: Readonly<Record<NoInfer<Field>, readonly string[]>>,
  field: Field,
): Message[];
export function messagesOf(row: Record<string, unknown>, field: string): Message[] {
  const messages = row[`${field}Message`] as (Message | null)[] | undefined;
  return (row[field] as string[]).map((text, index) =>
    messageOf({ text, textMessage: messages?.[index] }, 'text'),
  );
}
