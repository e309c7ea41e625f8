/** Schools or players in one field: typed with semicolons between them, or pasted with tabs. */
export function readNames(typed: string): string[] {
  return typed
    .split(/[;\t]/)
    .map((name) => name.trim())
    .filter(Boolean);
}
