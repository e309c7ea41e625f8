import type { MatchFormat } from '@plunge/rules';
import type { Scoring } from '@plunge/tournament';
import type { EventRow } from './event-row';

export interface Division extends EventRow {
  position: number;
  name: string;
  /** For rounds still to be published. */
  format: MatchFormat;
  scoring: Scoring;
  /** Its rounds are paired, started and paused apart from the other divisions'. */
  ownClock: boolean;
}
