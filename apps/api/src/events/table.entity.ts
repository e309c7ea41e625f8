import { Column, Entity, Index } from 'typeorm';
import { EventRow } from '../database/event-row';

@Entity('tables')
export class Table extends EventRow {
  @Column('integer') number!: number;
  /** Not hashed, because its card must be printable again. */
  @Column('text') @Index({ unique: true }) code!: string;
}
