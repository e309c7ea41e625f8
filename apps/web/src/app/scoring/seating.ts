import type { Side } from '@plunge/rules';

/** The two teams as a pad shows them. */
export interface Seating {
  /** Cut to fit a button. */
  names: Record<Side, string>;
  /** From left to right. */
  sides: readonly Side[];
}
