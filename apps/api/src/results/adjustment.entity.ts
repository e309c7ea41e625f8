import { Column, Entity } from 'typeorm';
import { EventRow } from '../database/event-row';

/** Points that an organizer added to a team, or took from it. */
@Entity('adjustments')
export class Adjustment extends EventRow {
  @Column('text') stageId!: string;
  /** The stage's latest published round when it was made. It is hidden from the public along with that round. */
  @Column('integer') round!: number;
  @Column('text') teamId!: string;
  @Column('integer') points!: number;
  /** For organizers only. */
  @Column('text') reason!: string;
  @Column('double precision') at!: number;
}
