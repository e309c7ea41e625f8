import { Column, Entity } from 'typeorm';
import { EventRow } from '../database/event-row';

/** A person who keeps score. For organizers only. */
@Entity('monitors')
export class Monitor extends EventRow {
  @Column('integer') position!: number;
  @Column('text') name!: string;
  @Column('simple-json') schools!: string[];
}
