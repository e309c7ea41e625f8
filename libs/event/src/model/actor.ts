/** An organizer at work on one event. */
export interface Actor {
  eventId: string;
  organizerId: string;
  /** Which open desk the request came from, and the number of the last action that it showed when the edit began. */
  desk?: { id: string; seen: number };
}
