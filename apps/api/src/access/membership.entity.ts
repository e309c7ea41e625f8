import { Column, Entity, Index } from 'typeorm';
import { EventRow } from '../database/event-row';

/** An organizer belongs to an event. */
@Index(['organizerId', 'eventId'], { unique: true })
@Entity('memberships')
export class Membership extends EventRow {
  @Column('text') organizerId!: string;
  /** Set for one who came by invitation, and not for the one who made the event. */
  @Column('boolean', { nullable: true }) invited?: boolean | null;
}
