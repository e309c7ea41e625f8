import type { LowRating } from '@plunge/contracts';
import type { OpenEvent } from '../state/open-event';

/** Who gave a rating. With no monitor named, the table stands for the person. */
export function raterName(
  event: OpenEvent,
  { monitorId, tableId }: Pick<LowRating, 'monitorId' | 'tableId'>,
): string {
  const name = event.monitors().find(({ id }) => id === monitorId)?.name;
  const table = event.tableNumber(tableId);
  return `${name ?? 'the monitor'}${table ? ` at table ${table}` : ''}`;
}
