import { type Key, type Message, msg, type Value } from '@plunge/i18n';
import { firstOf } from '../cell-text';

const MAX_NAMED = 12;

/** Rows that one warning is about. Only the first few are kept, however many there are. */
export class NotedRows {
  private readonly named: Value[] = [];
  private count = 0;

  add(row: number, label?: Message): void {
    if (++this.count <= MAX_NAMED) this.named.push(label ? msg('reading.labeledRow', { row, label }) : row);
  }

  /** "Row 3 is hidden." or "Rows 3 and 5 are hidden.", or nothing if there are no rows. */
  warning(key: Extract<Key, `reading.rows.${string}`>): Message[] {
    const { named, count } = this;
    return count === 0 ? [] : [msg(key, { count, rows: firstOf(named, count) })];
  }
}

/** "2, 3, and 6". */
export function rowList(rows: readonly { row: number }[]): Message {
  return firstOf(
    rows.slice(0, MAX_NAMED).map(({ row }) => row),
    rows.length,
  );
}

/** The first few of a kind of warning, and a count of the rest. */
export function firstFew(
  warnings: readonly Message[],
  rest: Extract<Key, `reading.more.${string}`>,
): Message[] {
  const count = warnings.length - MAX_NAMED;
  return count > 0 ? [...warnings.slice(0, MAX_NAMED), msg(rest, { count })] : [...warnings];
}
