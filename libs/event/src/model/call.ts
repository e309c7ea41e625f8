import type { CallKind, CallState } from '@plunge/contracts';
import type { EventRow } from './event-row';

/** A table's call for help. */
export interface Call extends EventRow {
  tableId: string;
  kind: CallKind;
  state: CallState;
  matchId: string | null;
  teamId: string | null;
  at: number;
}
