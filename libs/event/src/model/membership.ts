import type { EventRow } from './event-row';

/** An organizer belongs to an event. */
export interface Membership extends EventRow {
  organizerId: string;
  /** Set for one who came by invitation, and not for the one who made the event. */
  invited?: boolean | null;
}
