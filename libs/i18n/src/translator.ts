import format, { type CompiledMessage, type FormatValues } from 'icu-minify/format';
import { messageOf, type Key, type Message, type Value, type ValuesOf, type Worded } from './message';

export type Catalog = Readonly<Record<string, CompiledMessage>>;

export interface Translator {
  <K extends Key>(key: K, ...values: ValuesOf<K>): string;
  (message: Message): string;
  /** A field of the server's, by the message beside it: `t.field(round, 'name')`. */
  field<Field extends string>(row: Worded<NoInfer<Field>>, field: Field): string;
  /** A message with tags, cut at each one: the text before the first tag, inside it, after it, and so on. */
  parts<K extends Key>(key: K, ...values: ValuesOf<K>): string[];
  parts(message: Message): string[];
  language(): string;
}

type Values = NonNullable<Message['values']>;
interface Tagged {
  inside: string;
}

const formatters = new Map<string, unknown>();

/** Making an Intl formatter takes far longer than using one. */
function cached<Options, Formatter>(
  Kind: new (locale: string, options?: Options) => Formatter,
): (locale: unknown, options?: Options) => Formatter {
  return (locale, options) => {
    const id = JSON.stringify([Kind.name, locale, options]);
    if (!formatters.has(id)) formatters.set(id, new Kind(locale as string, options));
    return formatters.get(id) as Formatter;
  };
}

const getListFormat = cached(Intl.ListFormat);
const INTL = {
  getDateTimeFormat: cached<Intl.DateTimeFormatOptions, Intl.DateTimeFormat>(Intl.DateTimeFormat),
  getNumberFormat: cached<Intl.NumberFormatOptions, Intl.NumberFormat>(Intl.NumberFormat),
  getPluralRules: cached<Intl.PluralRulesOptions, Intl.PluralRules>(Intl.PluralRules),
};

/**
 * `source` is asked at each use, so a translator follows a change of language. A message that cannot be given goes to
 * `onFault`, and its key is shown.
 */
export function createTranslator(
  source: () => { language: string; catalog: Catalog },
  onFault: (error: unknown) => void,
): Translator {
  /** Numbers, dates and times are written as in the United States, in every language. */
  const locale = (): string => `${source().language}-US`;

  function textOf(value: Value): string {
    if (typeof value !== 'object') return String(value);
    if (!('key' in value)) return getListFormat(locale()).format(value.map(textOf));
    return partsOf(value).join('');
  }

  function partsOf({ key, values = {}, english }: Message): string[] {
    try {
      return key.startsWith('intl.') ? [builtIn(key, values)] : fromCatalog(key, values);
    } catch (error) {
      if (english === undefined) throw error;
      return [english];
    }
  }

  function builtIn(key: string, values: Values): string {
    const items = (): string[] => (values['items'] as Value[]).map(textOf);
    switch (key) {
      case 'intl.join':
        return items().join(values['separator'] as string);
      case 'intl.list':
        return getListFormat(locale(), { type: values['type'] as Intl.ListFormatType }).format(items());
      case 'intl.number':
        return INTL.getNumberFormat(locale()).format(values['number'] as number);
      case 'intl.date': {
        const { at, ...options } = values;
        return INTL.getDateTimeFormat(locale(), options).format(at as number);
      }
      default:
        throw new Error(`There is no message ${key}.`);
    }
  }

  function fromCatalog(key: string, values: Values): string[] {
    const compiled = source().catalog[key];
    if (typeof compiled === 'string') return [compiled];
    if (!Array.isArray(compiled)) throw new Error(`There is no message ${key}.`);
    // The library would print a missing value as "undefined".
    const given = new Proxy<FormatValues<Tagged>>(
      {},
      {
        has: () => true,
        get: (_, name: string) => {
          const value = values[name];
          if (value !== undefined) return typeof value === 'object' ? textOf(value) : value;
          if (name === 'a' || name === 'b') return (chunks: string[]) => ({ inside: chunks.join('') });
          throw new Error(`The message ${key} lacks its ${name}.`);
        },
      },
    );
    const parts = [''];
    for (const chunk of [format<Tagged>(compiled, locale(), given, { formatters: INTL })].flat()) {
      if (typeof chunk === 'string') parts[parts.length - 1] = chunk;
      else parts.push(chunk.inside, '');
    }
    return parts;
  }

  function parts(wanted: string | Message, values?: object): string[] {
    const message = typeof wanted === 'string' ? { key: wanted, values: values as Values } : wanted;
    try {
      return partsOf(message);
    } catch (error) {
      onFault(error);
      return [message.key];
    }
  }

  const translate = (wanted: string | Message, values?: object): string => parts(wanted, values).join('');
  return Object.assign(translate, {
    parts,
    field: <Field extends string>(row: Worded<Field>, field: Field) => translate(messageOf(row, field)),
    language: () => source().language,
  });
}
