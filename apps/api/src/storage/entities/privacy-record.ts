import { boolean, json, nullable, primary, table, text, time } from './columns';

/** What has been done to an event that no restore may take back. It holds no name, and no backup holds it. */
export interface PrivacyRecord {
  /** The event's. A removed organizer or an ended link has a record for `deleted` alone, and a deleted season for `slug`. */
  id: string;
  /** When the children's names were last erased, which deleting the event does too. */
  erasedAt: number | null;
  /** The first organizer deleted it, from the backups as well. */
  deleted: boolean;
  /** Its latest public link. Any other has been ended. */
  slug: string | null;
  /** The links that unlisting has ended. No other event is given one. */
  endedSlugs: string[];
  /** The latest code of each table whose code has been replaced, by the table's id. */
  tableCodes: Record<string, string>;
  removedOrganizerIds: string[];
  /** Its organizers when it was last deleted or replaced by a restore. */
  lastOrganizerIds: string[] | null;
}

// An event's id has no colon, so no event file can stand for one of these.
export const organizerRecordId = (id: string): string => `organizer:${id}`;
export const linkRecordId = (hash: string): string => `link:${hash}`;
export const seasonRecordId = (id: string): string => `season:${id}`;

export const PrivacyRecordEntity = table<PrivacyRecord>('privacyRecords', {
  id: primary(text('plain')),
  erasedAt: nullable(time('plain')),
  deleted: boolean('plain'),
  slug: nullable(text('plain')),
  endedSlugs: json('plain'),
  tableCodes: json('plain'),
  removedOrganizerIds: json('plain'),
  lastOrganizerIds: nullable(json('plain')),
});
