import type { Key, Message } from '@plunge/i18n';

type NameIn<Each> = Each extends `rule-text.${infer Name}` ? Name : never;

/** A message's name in rule-text.json. Rule sets hold these, so a page that only names the games loads no rules. */
export type TextName = NameIn<Key>;

export function text(name: TextName, values: Message['values'] = {}): Message {
  return { key: `rule-text.${name}`, values };
}
