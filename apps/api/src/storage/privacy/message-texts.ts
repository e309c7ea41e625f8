// The text inside a stored message. Keys, the choices of a `select`, separators and time zones are not text.
import type { Message, Value } from '@plunge/i18n';
import { CATALOGS } from '@plunge/i18n/catalogs';

/** A compiled `select` is `[name, SELECT, choices]`. */
const SELECT = 1;

function selectsIn(node: unknown): string[] {
  if (typeof node !== 'object' || node === null) return [];
  const own = Array.isArray(node) && node[1] === SELECT ? [String(node[0])] : [];
  return [...own, ...Object.values(node).flatMap(selectsIn)];
}

function isText(key: string, name: string): boolean {
  return key.startsWith('intl.') ? name === 'items' : !selectsIn(CATALOGS.en[key]).includes(name);
}

/** The message with each text rewritten, however deep it lies. */
export function rewriteTexts(message: Message, rewrite: (text: string) => string): Message {
  const visit = (value: Value): Value => {
    if (typeof value === 'string') return rewrite(value);
    if (typeof value !== 'object') return value;
    return 'key' in value ? rewriteTexts(value, rewrite) : value.map(visit);
  };
  const { key, values, english } = message;
  const entries = Object.entries(values ?? {}).map(
    ([name, value]) => [name, isText(key, name) ? visit(value) : value] as const,
  );
  return {
    ...message,
    ...(values && { values: Object.fromEntries(entries) }),
    ...(english !== undefined && { english: rewrite(english) }),
  };
}

export function hasTexts(message: Message): boolean {
  let found = false;
  rewriteTexts(message, (text) => ((found = true), text));
  return found;
}
