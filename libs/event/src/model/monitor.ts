import type { EventRow } from './event-row';

/** A person who keeps score. For organizers only. */
export interface Monitor extends EventRow {
  position: number;
  name: string;
  schools: string[];
}
