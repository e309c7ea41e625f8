import type { EventRow } from './event-row';
import type { Change } from './journal';

/** One thing that an organizer did. */
export interface Action extends EventRow {
  /** The event's version that it made. */
  number: number;
  organizerId: string;
  /** As it was then, so that the history still reads in an install that does not know the organizer. */
  organizerName: string;
  /** The open desk that it came from. A desk's own earlier edits never count as a conflict. */
  desk: string | null;
  at: number;
  /** Never holds a child's name. */
  summary: string;
  /** Null if it cannot be undone. */
  changes: Change[] | null;
  undone: boolean;
}
