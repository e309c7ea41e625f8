import type { Fields } from '../database/journal';

/** Gives the text to keep, or undefined to leave it out. `field` is the name that it is held under. */
type Rewriter = (text: string, field: string) => string | undefined;

/** A row with every text rewritten, however deep it lies, and with `renameKey` applied to the keys on the way. */
export function rewritten(
  row: Fields,
  rewrite: Rewriter,
  renameKey: (key: string, field: string) => string = (key) => key,
): Fields {
  const visit = (value: unknown, field: string): unknown => {
    if (typeof value === 'string') return rewrite(value, field);
    if (Array.isArray(value))
      return value.map((item) => visit(item, field)).filter((item) => item !== undefined);
    if (typeof value !== 'object' || value === null) return value;
    return Object.fromEntries(
      Object.entries(value).map(([key, inner]) => [renameKey(key, field), visit(inner, key)]),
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
