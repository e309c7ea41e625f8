// How a change to one JSON schema would break a client that was written to the old one.
import { isDeepStrictEqual } from 'node:util';

export interface Schema {
  type?: string;
  nullable?: boolean;
  enum?: unknown[];
  required?: string[];
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  items?: Schema;
  oneOf?: Schema[];
  anyOf?: Schema[];
  [keyword: string]: unknown;
}

/** What a client sends may only widen. What it is given may gain fields, values and kinds, and lose nothing. */
export type Direction = 'input' | 'answer';

const LOWER_BOUNDS = ['minimum', 'minLength', 'minItems'];
const UPPER_BOUNDS = ['maximum', 'maxLength', 'maxItems'];
const STRUCTURE = ['type', 'nullable', 'enum', 'required', 'properties', 'additionalProperties', 'items'];
const PROSE = ['description', 'title', 'example', 'deprecated', 'readOnly'];
const UNDERSTOOD = new Set([...LOWER_BOUNDS, ...UPPER_BOUNDS, ...STRUCTURE, ...PROSE, 'default']);

export function schemaBreaks(old: Schema, now: Schema, direction: Direction, at: string): string[] {
  if ([old, now].some(({ oneOf, anyOf }) => oneOf ?? anyOf)) return unionBreaks(old, now, direction, at);
  const [given, taken] = direction === 'input' ? [old, now] : [now, old];
  if (!isWithin(given.type, taken.type)) return [`${at} changed from ${old.type} to ${now.type}`];

  const breaks = [
    ...valueBreaks(old, now, direction),
    ...(direction === 'input' ? limitBreaks(old, now) : []),
  ];
  if (given.nullable && !taken.nullable && taken.type)
    breaks.push(direction === 'input' ? 'can no longer be null' : 'can now be null');
  return [
    ...breaks.map((one) => `${at} ${one}`),
    ...fieldBreaks(old, now, direction, at),
    ...(old.items || now.items ? schemaBreaks(old.items ?? {}, now.items ?? {}, direction, `${at}[]`) : []),
  ];
}

function isWithin(type: string | undefined, wider: string | undefined) {
  return wider === undefined || type === wider || (type === 'integer' && wider === 'number');
}

function kindsOf({ oneOf, anyOf, ...shared }: Schema): Schema[] {
  return (oneOf ?? anyOf)?.flatMap((kind) => kindsOf({ ...shared, ...kind })) ?? [shared];
}

/** Each old kind needs a successor. One that has none is judged against the nearest. */
function unionBreaks(old: Schema, now: Schema, direction: Direction, at: string) {
  const [before, after] = [kindsOf(old), kindsOf(now)];
  const lost = before.flatMap(
    (kind) =>
      after.map((next) => schemaBreaks(kind, next, direction, at)).sort((x, y) => x.length - y.length)[0],
  );
  const strange = after.filter(({ type }) => !before.some((kind) => isWithin(type, kind.type)));
  return direction === 'input' ? lost : [...lost, ...strange.map(({ type }) => `${at} can now be ${type}`)];
}

function valueBreaks(old: Schema, now: Schema, direction: Direction) {
  if (!now.enum) return [];
  if (!old.enum) return direction === 'input' ? ['takes only listed values'] : [];
  return old.enum.filter((value) => !now.enum?.includes(value)).map((value) => `lost the value ${value}`);
}

/** A keyword that is not understood, such as a pattern, may be dropped but not added or changed. */
function limitBreaks(old: Schema, now: Schema) {
  const bound = (schema: Schema, keyword: string, none: number) => Number(schema[keyword] ?? none);
  const narrowed = [
    ...LOWER_BOUNDS.filter((word) => bound(now, word, -Infinity) > bound(old, word, -Infinity)),
    ...UPPER_BOUNDS.filter((word) => bound(now, word, Infinity) < bound(old, word, Infinity)),
    ...Object.keys(now).filter((word) => !UNDERSTOOD.has(word) && !isDeepStrictEqual(old[word], now[word])),
  ];
  if ('default' in old && !isDeepStrictEqual(old['default'], now['default'])) narrowed.push('default');
  if (now.additionalProperties === false && old.additionalProperties !== false && old.type)
    narrowed.push('additionalProperties');
  return narrowed.map((word) => `has a new ${word}`);
}

function fieldBreaks(old: Schema, now: Schema, direction: Direction, at: string) {
  const breaks = Object.entries(old.properties ?? {}).flatMap(([name, field]) => {
    const next = now.properties?.[name];
    if (!next) return `${at}.${name} is gone`;
    const unsure = direction === 'answer' && old.required?.includes(name) && !now.required?.includes(name);
    return [
      ...(unsure ? [`${at}.${name} may be missing`] : []),
      ...schemaBreaks(field, next, direction, `${at}.${name}`),
    ];
  });
  for (const name of direction === 'input' ? (now.required ?? []) : [])
    if (!old.required?.includes(name)) breaks.push(`${at}.${name} is now required`);

  const [others, nextOthers] = [old, now].map(({ additionalProperties: rest = true }) =>
    rest === true ? {} : rest,
  );
  if (!others || isDeepStrictEqual(others, nextOthers)) return breaks;
  if (nextOthers) return [...breaks, ...schemaBreaks(others, nextOthers, direction, `${at}.*`)];
  return Object.keys(others).length > 0 ? [...breaks, `${at}.* is gone`] : breaks;
}
