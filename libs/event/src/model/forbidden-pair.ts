import type { EventRow } from './event-row';

/** Two teams that the organizer wants kept apart. */
export interface ForbiddenPair extends EventRow {
  teamId: string;
  otherTeamId: string;
}
