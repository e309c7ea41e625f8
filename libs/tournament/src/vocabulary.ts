export const TEAM_STATUSES = ['expected', 'present', 'late', 'withdrawn'] as const;
export type TeamStatus = (typeof TEAM_STATUSES)[number];

export interface Entrant {
  id: string;
  /** Compared by `nameKey`. A mixed team has several. */
  schools: readonly string[];
  status: TeamStatus;
}

/** What one or two teams did in a round. In a forfeit, `a` came and `b` did not. */
export type Meeting = { round: number } & (
  | { kind: 'played' | 'running'; a: string; b: string; points: { a: number; b: number } }
  | { kind: 'forfeit' | 'neither-came'; a: string; b: string }
  | { kind: 'bye' | 'excused'; a: string; /** A bye in a pool, which earns nothing. */ idle?: boolean }
);

export const TIEBREAKS = ['points', 'record', 'head-to-head', 'opponent-points', 'share-of-points'] as const;
export type Tiebreak = (typeof TIEBREAKS)[number];

export interface Scoring {
  /** What a bye or a forfeit won is worth: the round's typical winning score, or fixed points. */
  bye: 'typical' | number;
  missedRounds: 'draw' | 'zero';
  tiebreaks: readonly Tiebreak[];
}

export const DEFAULT_SCORING: Scoring = {
  bye: 'typical',
  missedRounds: 'draw',
  tiebreaks: ['points', 'record', 'head-to-head', 'opponent-points'],
};

/** A number means the first so many rounds. */
export type KeepSchoolsApart = 'always' | 'never' | number;

/** The facts of one stage, from which standings and pairings are worked out. */
export interface StageRecord {
  /** Lots are drawn in this order, so keep it steady and add late teams at the end. */
  teams: readonly Entrant[];
  meetings: readonly Meeting[];
  /** Rounds published so far. A team with no meeting in one of them was excused; later meetings do not count. */
  rounds: number;
  adjustments?: readonly { team: string; points: number }[];
  /** The totals of opponents from carried-over rounds that are not in this stage. */
  formerOpponents?: readonly { team: string; points: number }[];
  scoring: Scoring;
  seed: string;
}

/** Where a team with no division plays. */
// Not translated: files leave it out or spell it this way, and the organizer can rename it.
export const DEFAULT_DIVISION = 'Open';
