// What a caller is told of a value that does not fit its schema. No message quotes the value.
import { anyOf, type Message, msg } from '@plunge/i18n';
import { z } from 'zod';

type Issue = z.core.$ZodIssue;
type Schema = z.core.$ZodType;
type Step = string | number;
type Say = (fault: { path: string; code: Issue['code'] }) => Message | undefined;

export interface Fault {
  said: Message;
  /** The keys and indexes that lead to the field. */
  path: Step[];
  /** It is a list with too many entries. */
  isTooLarge: boolean;
}

const MAX_KEYS = 3;
const MAX_KEY_LENGTH = 40;
const MAX_FAULTS = 5;
/** A schema that is made from another, as by `min` or `describe`, inherits its entry. */
const sentences = z.registry<{ say: unknown }>();

/** Gives a field its own sentence, in place of the general one that names its path. */
export function explained<Field extends z.ZodType>(field: Field, say: Message | Say): Field {
  const own = field.clone();
  sentences.add(own, { say: typeof say === 'function' ? say : () => say });
  return own;
}

/** A whole number that a person fills in. Its sentence is given the range. */
export function wholeNumber(
  min: number,
  max: number,
  say: (range: { min: number; max: number }) => Message,
): z.ZodInt {
  return explained(z.int().min(min).max(max), say({ min, max }));
}

function inner(value: unknown, step: Step): unknown {
  return (value as Partial<Record<Step, unknown>> | null | undefined)?.[step];
}

/** A schema, and those that it wraps or chooses among. */
function layersOf(schema: Schema, value: unknown): Schema[] {
  const { def } = (schema as z.core.$ZodTypes)._zod;
  const under = (...schemas: Schema[]): Schema[] => [
    schema,
    ...schemas.flatMap((each) => layersOf(each, value)),
  ];
  if ('innerType' in def) return under(def.innerType);
  if (def.type === 'pipe') return under(def.in, def.out);
  if (def.type !== 'union') return [schema];
  const { discriminator: by } = def as Partial<z.core.$ZodDiscriminatedUnionDef>;
  const isMeant = (option: Schema): boolean =>
    by === undefined || option._zod.propValues?.[by]?.has(inner(value, by) as string) === true;
  return under(...def.options.filter(isMeant));
}

function partOf(schema: Schema, step: Step): Schema | undefined {
  const { def } = (schema as z.core.$ZodTypes)._zod;
  if (def.type === 'array') return def.element;
  if (def.type === 'tuple') return def.items[Number(step)];
  if (def.type === 'record') return def.valueType;
  return def.type === 'object' && Object.hasOwn(def.shape, step) ? def.shape[step] : undefined;
}

function schemasAt(schema: Schema, value: unknown, [step, ...rest]: readonly Step[]): Schema[] {
  const layers = layersOf(schema, value);
  if (step === undefined) return layers;
  return layers.flatMap((layer) => {
    const next = partOf(layer, step);
    return next ? schemasAt(next, inner(value, step), rest) : [];
  });
}

/** `teams[1].name`, or `$` for the whole value. */
export function pathText(path: readonly Step[]): string {
  const steps = path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${step}`));
  return steps.join('').replace(/^\./, '') || '$';
}

function choices(values: readonly unknown[]): Message {
  return anyOf(values.map((value) => JSON.stringify(value)));
}

function sizeFault(
  issue: Extract<Issue, { code: 'too_big' | 'too_small' }>,
  path: string,
  schemas: Schema[],
): Message {
  const side = issue.code === 'too_big' ? 'most' : 'least';
  const limit = Number(issue.code === 'too_big' ? issue.maximum : issue.minimum);
  if (issue.origin === 'string' || issue.origin === 'array') {
    if (side === 'least' && limit === 1) return msg('fields.any.empty', { path });
    return msg(issue.origin === 'string' ? 'fields.any.stringSize' : 'fields.any.arraySize', {
      path,
      side,
      limit,
    });
  }
  const number = schemas.find((schema) => schema instanceof z.ZodNumber);
  const [min, max] = [number?.minValue ?? -Infinity, number?.maxValue ?? Infinity];
  if (Math.max(-min, max) < Number.MAX_SAFE_INTEGER) return msg('fields.any.range', { path, min, max });
  return msg('fields.any.numberSize', { path, side, limit });
}

/** For what only a program can get wrong. */
function generalFault(issue: Issue, path: string, schemas: Schema[]): Message {
  switch (issue.code) {
    case 'too_big':
    case 'too_small':
      return sizeFault(issue, path, schemas);
    case 'invalid_type':
      if (path === '$') return msg('fields.any.notAnObject');
      if (issue.input === undefined) return msg('fields.any.missing', { path });
      return msg('fields.any.type', { path, type: issue.expected });
    case 'invalid_value':
      return msg('fields.any.choice', { path, choices: choices(issue.values) });
    case 'invalid_format':
      return msg('fields.any.format', { path });
    case 'unrecognized_keys': {
      const names = issue.keys.slice(0, MAX_KEYS).map((key) => key.slice(0, MAX_KEY_LENGTH));
      const paths = names.map((name) => (path === '$' ? name : `${path}.${name}`));
      return msg('fields.any.unknown', { path: anyOf(paths) });
    }
    default:
      return 'options' in issue && Array.isArray(issue.options)
        ? msg('fields.any.choice', { path, choices: choices(issue.options) })
        : msg('fields.any.invalid', { path });
  }
}

function faultOf(issue: Issue, schema: Schema, value: unknown, within: readonly Step[]): Fault {
  const steps = issue.path.map((step) =>
    typeof step === 'number' ? step : String(step).slice(0, MAX_KEY_LENGTH),
  );
  const schemas = schemasAt(schema, value, steps);
  const path = [...within, ...steps];
  const where = { path: pathText(path), code: issue.code };
  // A screen can send a fraction, or null for an empty box, but no other value of the wrong type.
  const isTypeRight = issue.code !== 'invalid_type' || issue.expected === 'int' || issue.input === null;
  const own =
    isTypeRight && issue.code !== 'unrecognized_keys'
      ? schemas.map((each) => (sentences.get(each)?.say as Say | undefined)?.(where)).find(Boolean)
      : undefined;
  const isTooLarge = issue.code === 'too_big' && issue.origin === 'array';
  return { said: own ?? generalFault(issue, where.path, schemas), path, isTooLarge };
}

/**
 * Stops at the first field at fault. Listing every one that a few megabytes can hold would fill the heap. `within` is
 * the path to the value, where it is part of a larger one.
 */
export function parseToFirstFault<Value>(
  schema: z.ZodType<Value>,
  value: unknown,
  within: readonly Step[] = [],
): { data: Value; faults?: undefined } | { data?: undefined; faults: Fault[] } {
  const context: z.core.ParseContextInternal<Issue> = { abortEarly: true, reportInput: true };
  const { data, error } = schema.safeParse(value, context);
  if (!error) return { data };
  return { faults: error.issues.slice(0, MAX_FAULTS).map((issue) => faultOf(issue, schema, value, within)) };
}
