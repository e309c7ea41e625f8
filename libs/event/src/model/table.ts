import type { EventRow } from './event-row';

export interface Table extends EventRow {
  number: number;
  /** Not hashed, because its tent must be printable again. */
  code: string;
  inUse: boolean;
  /** When a phone first used its code. */
  connectedAt?: number | null;
  /** Who sits at it now. */
  monitorId: string | null;
}
