import { msg, type Message } from '@plunge/i18n';
import type { Side } from '@plunge/rules';
import { CONDUCTS, type EntryOf } from '@plunge/scoresheet';

/** One tap on the ratings screen, as the undo button names it. */
export function ratingWords(entry: EntryOf<'rate'>, names: Record<Side, string>): Message {
  const team = names[entry.side];
  const conduct = CONDUCTS.find((each) => entry[each]);
  if (conduct) return msg('monitor.rated', { team, conduct, mark: entry[conduct] ?? 0 });
  return msg(entry.compliment === undefined ? 'monitor.nominated' : 'monitor.complimented', { team });
}
