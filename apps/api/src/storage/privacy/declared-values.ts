import type { Fields } from '@plunge/event';
import type { Declared, Entity, Kind } from '../entities/columns';
import { DECLARED_COLUMNS } from '../entities/entities';

/** Rows by table, the table of events among them. */
export type Tables = ReadonlyMap<Entity, readonly Fields[]>;

/** Gives the text to keep, or undefined to leave it out. */
type Rewriter = (text: string, kind: Exclude<Kind, 'plain' | 'reference'>) => string | undefined;

function rewriteValue(value: unknown, declared: Declared, rewrite: Rewriter): unknown {
  if (declared === 'plain' || declared === 'reference' || value === null || value === undefined) return value;
  if (typeof declared === 'string') {
    if (typeof value === 'string') return rewrite(value, declared);
    if (Array.isArray(value) && value.every((item) => typeof item === 'string'))
      return value.flatMap((item) => rewrite(item, declared) ?? []);
    return declared === 'personal' ? undefined : value;
  }
  if (Array.isArray(value)) return value.map((item) => rewriteValue(item, declared, rewrite));
  if (typeof value !== 'object') return value;
  return Object.fromEntries(
    Object.entries(value)
      .map(([field, inner]) => [field, rewriteValue(inner, declared[field] ?? 'plain', rewrite)])
      .filter(([, inner]) => inner !== undefined),
  );
}

/** The row, or part of one, with each declared text rewritten. A personal value that is not text is removed. */
export function rewriteDeclared(entity: Entity, row: Fields, rewrite: Rewriter): Fields {
  const columns = DECLARED_COLUMNS.get(entity) ?? {};
  return Object.fromEntries(
    Object.entries(row).map(([column, value]) => {
      const declared = columns[column] ?? 'plain';
      // A sheet is JSON kept as text.
      if (typeof declared === 'object' && typeof value === 'string')
        return [column, JSON.stringify(rewriteValue(JSON.parse(value), declared, rewrite))];
      return [column, rewriteValue(value, declared, rewrite) ?? null];
    }),
  );
}
