import type { MatchFormat } from '@plunge/rules';
import type { Scoring } from '@plunge/tournament';
import { Column, Entity } from 'typeorm';
import { EventRow } from '../database/event-row';

@Entity('divisions')
export class Division extends EventRow {
  @Column('integer') position!: number;
  @Column('text') name!: string;
  /** For rounds still to be published. */
  @Column('simple-json') format!: MatchFormat;
  @Column('simple-json') scoring!: Scoring;
  /** Its rounds are paired, started and paused apart from the other divisions'. */
  @Column('boolean') ownClock!: boolean;
}
