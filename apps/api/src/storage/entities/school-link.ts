import { integer, ownedBy, primary, table, text } from './columns';

/** A school's link. It is no row of the event, so no undo, copy or event file carries it. Only its hash is kept. */
export interface StoredLink {
  hash: string;
  eventId: string;
  schoolId: string;
  /** How many writes have been saved through it. */
  writes: number;
}

export const SchoolLinkEntity = table<StoredLink>(
  'schoolLinks',
  {
    hash: primary(text('plain')),
    eventId: ownedBy('events', text('plain')),
    schoolId: text('plain'),
    writes: integer('plain'),
  },
  [{ columns: ['eventId', 'schoolId'], unique: true }],
);
