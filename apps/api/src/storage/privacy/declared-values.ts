import type { Fields } from '@plunge/event';
import type { Message } from '@plunge/i18n';
import type { Declared, DeclaredRow, Entity, Kind } from '../entities/columns';
import { DECLARED_COLUMNS } from '../entities/entities';

/** Rows by table, the table of events among them. */
export type Tables = ReadonlyMap<Entity, readonly Fields[]>;

/** Gives the text to keep, or undefined to leave it out. */
type Rewriter = (text: string, kind: TextKind) => string | undefined;

/** For a text that has a message beside it, as `title` has `titleMessage`. The two are rewritten together. */
type PairRewriter = (text: string, message: Message, kind: TextKind) => [string | undefined, Message | null];

export type TextKind = Exclude<Kind, 'plain' | 'reference'>;

function rewritePairs(fields: Fields, declared: DeclaredRow, rewritePair?: PairRewriter): Fields {
  const pairs: Fields = {};
  for (const [field, kind] of Object.entries(declared)) {
    const [text, message] = [fields[field], fields[`${field}Message`] as Message | null | undefined];
    if (typeof kind !== 'string' || kind === 'plain' || kind === 'reference') continue;
    if (rewritePair && message && typeof text === 'string')
      [pairs[field], pairs[`${field}Message`]] = rewritePair(text, message, kind);
  }
  return pairs;
}

function rewriteValue(
  value: unknown,
  declared: Declared,
  rewrite: Rewriter,
  rewritePair?: PairRewriter,
): unknown {
  if (declared === 'plain' || declared === 'reference' || value === null || value === undefined) return value;
  if (typeof declared === 'string') {
    if (typeof value === 'string') return rewrite(value, declared);
    if (Array.isArray(value) && value.every((item) => typeof item === 'string'))
      return value.flatMap((item) => rewrite(item, declared) ?? []);
    if (declared === 'personal') return undefined;
    const everyField = Object.fromEntries(Object.keys(value).map((field) => [field, declared]));
    return Array.isArray(value) ? value : rewriteValue(value, everyField, rewrite);
  }
  if (Array.isArray(value)) return value.map((item) => rewriteValue(item, declared, rewrite, rewritePair));
  if (typeof value !== 'object') return value;
  const pairs = rewritePairs(value as Fields, declared, rewritePair);
  return Object.fromEntries(
    Object.entries(value)
      .map(([field, inner]) => [
        field,
        Object.hasOwn(pairs, field)
          ? pairs[field]
          : rewriteValue(inner, declared[field] ?? 'plain', rewrite, rewritePair),
      ])
      .filter(([, inner]) => inner !== undefined),
  );
}

/** The row, or part of one, with each declared text rewritten. A personal value that is not text is removed. */
export function rewriteDeclared(
  entity: Entity,
  row: Fields,
  rewrite: Rewriter,
  rewritePair?: PairRewriter,
): Fields {
  const columns = DECLARED_COLUMNS.get(entity) ?? {};
  const pairs = rewritePairs(row, columns, rewritePair);
  return Object.fromEntries(
    Object.entries(row).map(([column, value]) => {
      if (Object.hasOwn(pairs, column)) return [column, pairs[column] ?? null];
      const declared = columns[column] ?? 'plain';
      // A sheet is JSON kept as text.
      if (typeof declared === 'object' && typeof value === 'string')
        return [column, JSON.stringify(rewriteValue(JSON.parse(value), declared, rewrite))];
      return [column, rewriteValue(value, declared, rewrite, rewritePair) ?? null];
    }),
  );
}
