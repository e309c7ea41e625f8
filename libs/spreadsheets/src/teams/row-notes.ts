const MAX_NAMED = 12;

/** Rows that one warning is about. Only the first few are kept, however many there are. */
export class NotedRows {
  private readonly named: string[] = [];
  private count = 0;

  add(row: number, label = ''): void {
    if (++this.count <= MAX_NAMED) this.named.push(label ? `${row} (${label})` : String(row));
  }

  /** "Row 3 is hidden." or "Rows 3 and 5 are hidden.", or nothing if there are no rows. */
  warning(ofOne: string, ofSeveral: string): string[] {
    if (this.count < 2) return this.named.map((row) => `Row ${row} ${ofOne}`);
    const all = this.count > MAX_NAMED ? [...this.named, `${this.count - MAX_NAMED} more`] : this.named;
    return [`Rows ${all.slice(0, -1).join(', ')} and ${all.at(-1)} ${ofSeveral}`];
  }
}

export function hiddenWarning(rows: NotedRows): string[] {
  return rows.warning(
    'is hidden or filtered out, and was left out.',
    'are hidden or filtered out, and were left out.',
  );
}

/** "Rows 2, 3 and 6", for two rows or more. */
export function rowList(rows: readonly { row: number }[]): string {
  const noted = new NotedRows();
  for (const { row } of rows) noted.add(row);
  return noted.warning('', '').join('').trimEnd();
}

/** The first few of a kind of warning, and a count of the rest. */
export function firstFew(warnings: readonly string[], rest: string): string[] {
  const more = warnings.length - MAX_NAMED;
  return more > 0 ? [...warnings.slice(0, MAX_NAMED), `${more} more ${rest}`] : [...warnings];
}
