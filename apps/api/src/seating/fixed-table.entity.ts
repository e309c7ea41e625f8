import { Column, Entity } from 'typeorm';
import { EventRow } from '../database/event-row';

/** A team that always plays at one table, as for wheelchair access. */
@Entity('fixedTables')
export class FixedTable extends EventRow {
  @Column('text') teamId!: string;
  @Column('text') tableId!: string;
}
