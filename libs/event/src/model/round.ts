import type { MatchFormat } from '@plunge/rules';
import type { Clock } from '@plunge/tournament';
import type { EventRow } from './event-row';

export interface Round extends EventRow {
  stageId: string;
  /** Counted through the division's day. Stages that play side by side share numbers. */
  number: number;
  /** In a bracket, such as "Semi-finals". */
  name?: string | null;
  /** Null while it is a draft. */
  publishedAt: number | null;
  /** A digest of what it was paired from. */
  basis: string;
  /** In a bracket's first round: its teams in the order of the seeds' slots, and the seeds that this was made from. */
  lineup?: { seeds: string[]; teams: string[] } | null;
  /** Copied from the division on publishing, so that no later setting changes its matches. */
  format: MatchFormat;
  /** That of the latest wave. */
  clock: Clock;
  /** The latest wave that has been called. Publishing calls the first. */
  wave: number;
  /** When that wave was called. */
  calledAt?: number | null;
  earlierClocks: { wave: number; clock: Clock; calledAt?: number | null }[];
}
