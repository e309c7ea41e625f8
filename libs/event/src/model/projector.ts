import type { ProjectorView } from '@plunge/contracts';
import type { EventRow } from './event-row';

/** A screen in the room, and what the desk has told it to show. */
export interface Projector extends EventRow {
  position: number;
  name: string;
  view: ProjectorView;
  /** Null for every division. */
  divisionId: string | null;
  chime: boolean;
}
