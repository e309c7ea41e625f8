// Values that fit a route's description, and so get past its schema to the code behind.
import { RULE_SETS } from '@plunge/rules';
import type { Luck } from '../sheets/luck';
import type { Shape } from './routes';

/** For what a schema demands and its description cannot say. */
const EXAMPLES: Record<string, unknown[]> = {
  timeZone: ['America/Chicago'],
  cardsAddress: ['http://192.0.2.1:3000'],
  address: ['http://192.0.2.1:3000'],
  addresses: ['http://192.0.2.1:3000'],
  carriedFrom: ['http://192.0.2.2:3000'],
  rotation: RULE_SETS.map(({ id }) => id),
  email: ['kim@example.org'],
  password: ['we the people'],
  bytes: [btoa('Round,Team A,Team B,Points A,Points B\n1,Ants,Bees,30,10')],
  name: ['Ants', 'Bees', 'Newts', 'Open', 'Yaks'],
  revision: [0, 1],
  a: [10, 30],
  b: [10, 20],
};

export const isIdField = (field: string) => /Ids?$|^seeding$/.test(field);

export function plausible(shape: Shape, luck: Luck, idFor: (field: string) => string, field = ''): unknown {
  const inner = (part: Shape = {}, name = field) => plausible(part, luck, idFor, name);
  const choices = shape.oneOf ?? shape.anyOf;
  if (shape.nullable && luck.chance(0.15)) return null;
  if (choices) return inner(luck.pick(choices));
  if (shape.enum) return luck.pick(shape.enum);
  if (shape.type === 'object') {
    const fields = Object.entries(shape.properties ?? {}).filter(
      ([name]) => shape.required?.includes(name) || luck.chance(isIdField(name) ? 0.8 : 0.5),
    );
    return Object.fromEntries(fields.map(([name, part]) => [name, inner(part, name)]));
  }
  if (shape.type === 'array') {
    const length = Math.min((shape.minItems || 1) + luck.below(2), shape.maxItems ?? Infinity);
    return Array.from({ length }, () => inner(shape.items));
  }
  if (isIdField(field)) return idFor(field);
  if (field in EXAMPLES) return luck.pick(EXAMPLES[field]);
  if (shape.type === 'boolean') return luck.chance(0.5);
  if (shape.type === 'string') return `Word${luck.below(100)}`;
  const { minimum = 0, maximum = Infinity } = shape;
  return Math.min(maximum, Math.max(minimum, 0) + luck.below(4));
}
