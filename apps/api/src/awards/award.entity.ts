import type { AwardKind } from '@plunge/contracts';
import { Column, Entity } from 'typeorm';
import { EventRow } from '../database/event-row';

@Entity('awards')
export class Award extends EventRow {
  @Column('integer') position!: number;
  @Column('text') kind!: AwardKind;
  @Column('text') title!: string;
  /** Null for an award of the whole event. */
  @Column('text', { nullable: true }) divisionId!: string | null;
  @Column('integer', { nullable: true }) place!: number | null;
  /** The winners that people chose. A place follows the standings, and has here only those revealed while results were hidden. */
  @Column('simple-json') teamIds!: string[];
  @Column('boolean') revealed!: boolean;
}
