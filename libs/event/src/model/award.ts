import type { AwardKind } from '@plunge/contracts';
import type { EventRow } from './event-row';

export interface Award extends EventRow {
  position: number;
  kind: AwardKind;
  title: string;
  /** Null for an award of the whole event. */
  divisionId: string | null;
  place: number | null;
  /** The winners that people chose. A place follows the standings, and has here only those revealed while results were hidden. */
  teamIds: string[];
  revealed: boolean;
}
