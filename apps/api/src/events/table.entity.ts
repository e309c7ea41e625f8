import { Column, Entity, Index } from 'typeorm';
import { EventRow } from '../database/event-row';

@Entity('tables')
export class Table extends EventRow {
  @Column('integer') number!: number;
  /** Not hashed, because its tent must be printable again. */
  @Column('text') @Index({ unique: true }) code!: string;
  @Column('boolean') inUse!: boolean;
  /** When a phone first used its code. */
  @Column('double precision', { nullable: true }) connectedAt?: number | null;
  /** Who sits at it now. */
  @Column('text', { nullable: true }) monitorId!: string | null;
}
