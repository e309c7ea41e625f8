import { primary, table, text, time } from './columns';

export interface Organizer {
  id: string;
  name: string;
  /** The name as it is compared at sign-in. */
  nameKey: string;
  passwordHash: string;
  createdAt: number;
}

export const OrganizerEntity = table<Organizer>(
  'organizers',
  {
    id: primary(text('plain')),
    name: text('plain'),
    nameKey: text('plain'),
    passwordHash: text('plain'),
    createdAt: time('plain'),
  },
  [{ columns: ['nameKey'], unique: true }],
);
