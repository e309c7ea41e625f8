import type { DeskMatch, DeskRound, Progress } from '@plunge/contracts';
import { DEFAULT_FORMAT } from '@plunge/rules';
import { newClock, startClock } from '@plunge/tournament';

export const MINUTE = 60_000;

/** An 18-minute round that was started at time 0. */
export const round = (more: Partial<DeskRound> = {}) =>
  ({
    ...{ id: 'round', number: 1, published: true, wave: 1, earlierClocks: [], target: null },
    ...{ format: DEFAULT_FORMAT, clock: startClock(newClock(18 * MINUTE), 0) },
    ...more,
  }) as DeskRound;

export const heard = (minute: number, more: Partial<Progress> = {}): Progress => ({
  ...{ points: { a: 0, b: 0 }, games: [], late: false, selfScored: false, heardAt: minute * MINUTE },
  ...more,
});

export const match = (table: number, more: Partial<DeskMatch> = {}) =>
  ({
    ...{
      id: `match-${table}`,
      roundId: 'round',
      tableId: `${table}`,
      wave: 1,
      a: `a${table}`,
      b: `b${table}`,
    },
    ...{ progress: null, result: null, doubts: [], extraSeconds: 0, lateAccepted: false },
    ...more,
  }) as DeskMatch;

export const SUBMITTED = { kind: 'played', points: { a: 10, b: 0 }, source: 'phone' } as const;
