import type { CallKind, CallState } from '@plunge/contracts';
import { Column, Entity } from 'typeorm';
import { EventRow } from '../database/event-row';

/** A table's call for help. */
@Entity('calls')
export class Call extends EventRow {
  @Column('text') tableId!: string;
  @Column('text') kind!: CallKind;
  @Column('text') state!: CallState;
  @Column('text', { nullable: true }) matchId!: string | null;
  @Column('text', { nullable: true }) teamId!: string | null;
  @Column('double precision') at!: number;
}
