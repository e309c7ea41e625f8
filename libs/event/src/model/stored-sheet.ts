import type { Sheet } from '@plunge/scoresheet';
import type { EventRow } from './row-types';

export interface StoredSheet extends EventRow {
  tableId: string;
  /** Null for a stray: a sheet whose match the server does not know. */
  matchId: string | null;
  /** The event's version when it first arrived. */
  arrival: number;
  length: number;
  /** How many of a stray's entries the organizer has dealt with. */
  reviewedLength: number;
  /** SHA-256 of the secret that it first arrived with. Only a copy with the same secret adds to it. */
  secretHash: string | null;
  /** The sheet as JSON. It stays text in memory, since few of an event's sheets are ever read again. */
  content: string;
}

export function sheetOf({ content }: StoredSheet): Sheet {
  return JSON.parse(content) as Sheet;
}
