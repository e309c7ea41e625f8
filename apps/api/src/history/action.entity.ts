import { Column, Entity, Index } from 'typeorm';
import { EventRow } from '../database/event-row';
import type { Change } from '../database/journal';

/** One thing that an organizer did. */
@Index(['eventId', 'number'], { unique: true })
@Entity('actions')
export class Action extends EventRow {
  /** The event's version that it made. */
  @Column('integer') number!: number;
  @Column('text') organizerId!: string;
  /** As it was then, so that the history still reads in an install that does not know the organizer. */
  @Column('text') organizerName!: string;
  /** The open desk that it came from. A desk's own earlier edits never stand in its way. */
  @Column('text', { nullable: true }) desk!: string | null;
  @Column('double precision') at!: number;
  /** Never holds a child's name. */
  @Column('text') summary!: string;
  /** Null if it cannot be undone. */
  @Column('simple-json', { nullable: true }) changes!: Change[] | null;
  @Column('boolean') undone!: boolean;
}
