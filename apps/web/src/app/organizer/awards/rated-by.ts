import type { LowRating } from '@plunge/contracts';
import { msg, type Message } from '@plunge/i18n';
import type { OpenEvent } from '../state/open-event';

/** A sentence on who gave a rating. With no monitor named, the table stands for the person. */
export function ratedBy(
  event: OpenEvent,
  { monitorId, tableId }: Pick<LowRating, 'monitorId' | 'tableId'>,
): Message {
  const name = event.monitors().find(({ id }) => id === monitorId)?.name;
  const table = event.tableNumber(tableId);
  if (name) return table ? msg('awards.byNameAtTable', { name, table }) : msg('awards.byName', { name });
  return table ? msg('awards.byTable', { table }) : msg('awards.byMonitor');
}
