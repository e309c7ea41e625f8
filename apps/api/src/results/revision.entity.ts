import type { MatchResult } from '@plunge/contracts';
import { Column, Entity, Index } from 'typeorm';
import { EventRow } from '../database/event-row';

/** Each result that a match has had. Revisions are only ever added. */
@Index(['matchId', 'number'], { unique: true })
@Entity('revisions')
export class Revision extends EventRow {
  @Column('text') matchId!: string;
  @Column('integer') number!: number;
  /** Null where the match was opened again. */
  @Column('simple-json', { nullable: true }) result!: MatchResult | null;
  @Column('text', { nullable: true }) sheetId!: string | null;
  @Column('text', { nullable: true }) organizerId!: string | null;
  @Column('text', { nullable: true }) reason!: string | null;
  @Column('double precision') at!: number;
}
