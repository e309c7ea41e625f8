import { Column, Entity } from 'typeorm';
import { EventRow } from '../database/event-row';

/** Two teams that the organizer wants kept apart. */
@Entity('forbiddenPairs')
export class ForbiddenPair extends EventRow {
  @Column('text') teamId!: string;
  @Column('text') otherTeamId!: string;
}
