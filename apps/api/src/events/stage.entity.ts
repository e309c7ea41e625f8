import type { KeepSchoolsApart, StageKind, StagePlan, TeamStatus } from '@plunge/tournament';
import { Column, Entity } from 'typeorm';
import { EventRow } from '../database/event-row';

export interface StageSettings extends Omit<StagePlan, 'kind'> {
  keepSchoolsApart: KeepSchoolsApart;
  /** The organizer has ended it after the rounds published so far. */
  ended?: boolean;
}

/** Who plays in a stage. Every list holds team ids. */
export interface Draw {
  /** Best first. */
  seeds: string[];
  /** A round robin's pools, and the pairs whose meeting was carried over. */
  pools?: string[][];
  met?: [string, string][];
  /** Teams that had withdrawn, and were passed over. */
  passedOver: string[];
  /** The seeds that a correction would have given, where the organizer let the bracket stand. */
  declined?: string[];
}

@Entity('stages')
export class Stage extends EventRow {
  @Column('text') divisionId!: string;
  @Column('integer') position!: number;
  @Column('text') kind!: StageKind;
  @Column('simple-json') settings!: StageSettings;
  /** Fixed when its first round is published. A Swiss stage that opens a division has none, and takes all comers. */
  @Column('simple-json', { nullable: true }) draw?: Draw | null;
  /** Its teams as they were when it finished, so that none who comes or goes later changes its table. */
  @Column('simple-json', { nullable: true }) roster?: { id: string; status: TeamStatus }[] | null;
}
