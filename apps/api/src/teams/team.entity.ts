import type { TeamStatus } from '@plunge/tournament';
import { Column, Entity } from 'typeorm';
import { EventRow } from '../database/event-row';

@Entity('teams')
export class Team extends EventRow {
  @Column('text') divisionId!: string;
  /** The order of signing up, in which lots are drawn. */
  @Column('integer') position!: number;
  @Column('text') name!: string;
  @Column('simple-json') schools!: string[];
  /** Children's names: for organizers only. */
  @Column('simple-json') players!: string[];
  @Column('text') status!: TeamStatus;
  /** The number of a round that it sits out. It is paired again after that by itself. */
  @Column('integer', { nullable: true }) excusedRound?: number | null;
  /** The words that an organizer has approved for its certificates. */
  @Column('text', { nullable: true }) compliment?: string | null;
}
