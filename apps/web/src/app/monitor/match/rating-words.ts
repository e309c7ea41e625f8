import type { Side } from '@plunge/rules';
import { CONDUCTS, type EntryOf } from '@plunge/scoresheet';

/** One tap on the ratings screen, as the undo button names it. */
export function ratingWords(entry: EntryOf<'rate'>, names: Record<Side, string>): string {
  const name = names[entry.side];
  const conduct = CONDUCTS.find((each) => entry[each]);
  if (conduct) return `${name}: ${conduct} ${entry[conduct]}`;
  return `${name}: ${entry.compliment === undefined ? 'nomination' : 'compliment'}`;
}
