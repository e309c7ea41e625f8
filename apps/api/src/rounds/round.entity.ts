import type { MatchFormat } from '@plunge/rules';
import type { Clock } from '@plunge/tournament';
import { Column, Entity, Index } from 'typeorm';
import { EventRow } from '../database/event-row';

@Index(['stageId', 'number'], { unique: true })
@Entity('rounds')
export class Round extends EventRow {
  @Column('text') stageId!: string;
  /** Counted through the division's day. Stages that play side by side share numbers. */
  @Column('integer') number!: number;
  /** In a bracket, such as "Semi-finals". */
  @Column('text', { nullable: true }) name?: string | null;
  /** Null while it is a draft. */
  @Column('double precision', { nullable: true }) publishedAt!: number | null;
  /** A digest of what it was paired from. */
  @Column('text') basis!: string;
  /** In a bracket's first round: its teams in the order of the seeds' slots, and the seeds that this was made from. */
  @Column('simple-json', { nullable: true }) lineup?: { seeds: string[]; teams: string[] } | null;
  /** Copied from the division on publishing, so that no later setting changes its matches. */
  @Column('simple-json') format!: MatchFormat;
  /** That of the latest wave. */
  @Column('simple-json') clock!: Clock;
  /** The latest wave that has been called. Publishing calls the first. */
  @Column('integer') wave!: number;
  /** When that wave was called. */
  @Column('double precision', { nullable: true }) calledAt?: number | null;
  @Column('simple-json') earlierClocks!: { wave: number; clock: Clock; calledAt?: number | null }[];
}
