import type { ProjectorView } from '@plunge/contracts';
import { Column, Entity } from 'typeorm';
import { EventRow } from '../database/event-row';

/** A screen in the room, and what the desk has told it to show. */
@Entity('projectors')
export class Projector extends EventRow {
  @Column('integer') position!: number;
  @Column('text') name!: string;
  @Column('text') view!: ProjectorView;
  /** Null for every division. */
  @Column('text', { nullable: true }) divisionId!: string | null;
  @Column('boolean') chime!: boolean;
}
