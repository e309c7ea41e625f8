import type { KeepSchoolsApart } from '@plunge/tournament';
import { Column, Entity } from 'typeorm';
import { EventRow } from '../database/event-row';

export interface SwissSettings {
  /** Until the organizer sets it, it follows the number of teams. */
  plannedRounds?: number;
  keepSchoolsApart: KeepSchoolsApart;
}

@Entity('stages')
export class Stage extends EventRow {
  @Column('text') divisionId!: string;
  @Column('integer') position!: number;
  @Column('text') kind!: 'swiss';
  @Column('simple-json') settings!: SwissSettings;
}
