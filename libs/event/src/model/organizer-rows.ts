// Who organizes an event, and what they have done.
import type { Message } from '@plunge/i18n';
import type { Change } from './journal';
import type { EventRow } from './row-types';

/** An organizer belongs to an event. */
export interface Membership extends EventRow {
  organizerId: string;
  /** Set for one who came by invitation, and not for the one who made the event. */
  invited?: boolean | null;
}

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
  summaryMessage?: Message | null;
  /** Null if it cannot be undone. */
  changes: Change[] | null;
  undone: boolean;
}
