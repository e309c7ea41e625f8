export const SIDES = ['a', 'b'] as const;
export type Side = (typeof SIDES)[number];

export function other(side: Side): Side {
  return side === 'a' ? 'b' : 'a';
}

export const OUTCOMES = ['a', 'b', 'tie', 'void', 'out-of-time'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** The outcomes that play can reach. The other two come from the clock. */
export type PlayedOutcome = Side | 'tie';

export type Points = { a: number; b: number };

export function pointsFor(outcome: Outcome): Points {
  switch (outcome) {
    case 'a':
      return { a: 10, b: 0 };
    case 'b':
      return { a: 0, b: 10 };
    case 'tie':
    case 'out-of-time':
      return { a: 5, b: 5 };
    case 'void':
      return { a: 0, b: 0 };
  }
}

export const PERIODS = ['1400s-1700s', '1800s', '1900-now'] as const;
export type Period = (typeof PERIODS)[number];

/** One thing that happened in a game. Sheets keep these forever: add kinds, never rename them. */
export type Move =
  /** A race: the team called "HistoryPlunge". The second call is optional and stops the timer. */
  | { type: 'call'; team: Side }
  | { type: 'both-call' }
  | { type: 'check'; team: Side; right: boolean }
  /** A race: the second team did not call in time. */
  | { type: 'late'; team: Side }
  | { type: 'period'; period: Period }
  | { type: 'trick'; team: Side }
  /** `team` is the team that guessed or answered. */
  | { type: 'guess'; team: Side; right: boolean }
  | { type: 'pass'; team: Side }
  /** The team spent its once-a-game option, which the rule set names. */
  | { type: 'option'; team: Side };

/** A move as it arrives from a phone, before it has been judged. */
export type UncheckedMove = Readonly<Record<string, unknown>>;
