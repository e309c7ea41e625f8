import type { NewAnnouncement } from '@plunge/contracts';
import type { EventRow } from './event-row';

export interface Announcement extends EventRow {
  text: string;
  audience: NewAnnouncement['audience'];
  at: number;
}
