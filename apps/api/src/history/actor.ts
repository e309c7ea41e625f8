/** An organizer at work on one event. */
export interface Actor {
  eventId: string;
  organizerId: string;
  /** The event's version when the organizer began the edit, if the desk says. */
  seenVersion?: number;
}
