// A rehearsal is known by its id, which no setting can change, and which backups and event files carry.
const MARK = '-rehearsal-';

export function rehearsalId(eventId: string, fresh: string): string {
  return `${eventId}${MARK}${fresh}`;
}

/** The id of the real event, if this one is a rehearsal. */
export function rehearsedEventId(eventId: string): string | undefined {
  const end = eventId.indexOf(MARK);
  return end > 0 ? eventId.slice(0, end) : undefined;
}

export function isRehearsal(eventId: string): boolean {
  return rehearsedEventId(eventId) !== undefined;
}
