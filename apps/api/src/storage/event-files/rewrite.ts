import type { Fields } from '@plunge/event';

/** Gives the text to keep. `field` is the name that it is held under. */
type Rewriter = (text: string, field: string) => string;

/** A row with every text and every key within its columns rewritten, however deep it lies. */
export function rewritten(row: Fields, rewrite: Rewriter): Fields {
  const visit = (value: unknown, field: string): unknown => {
    if (typeof value === 'string') return rewrite(value, field);
    if (Array.isArray(value)) return value.map((item) => visit(item, field));
    if (typeof value !== 'object' || value === null) return value;
    return Object.fromEntries(
      Object.entries(value).map(([key, inner]) => [rewrite(key, field), visit(inner, key)]),
    );
  };
  return Object.fromEntries(
    Object.entries(row).map(([column, value]) => [
      column,
      // A sheet is JSON kept as text.
      column === 'content' && typeof value === 'string'
        ? JSON.stringify(visit(JSON.parse(value), column))
        : (visit(value, column) ?? null),
    ]),
  );
}
