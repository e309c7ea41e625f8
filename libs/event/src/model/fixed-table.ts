import type { EventRow } from './event-row';

/** A team that always plays at one table, as for wheelchair access. */
export interface FixedTable extends EventRow {
  teamId: string;
  tableId: string;
}
