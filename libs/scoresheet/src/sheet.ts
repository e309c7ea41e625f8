import type { MatchFormat, Move, Outcome, Points, Side } from '@plunge/rules';

export const MAX_ENTRIES = 2000;
export const MAX_COMPLIMENT = 280;

/** One phone's record of one match. Entries are only ever appended. */
export interface Sheet {
  version: 1;
  id: string;
  matchId: string;
  /** From 1. A phone that takes a table over copies the entries into a sheet of the next generation. */
  generation: number;
  round: number;
  teams: Record<Side, { id: string; name: string }>;
  /** Who won the toss or, in table play, who has the youngest player. */
  toss: Side;
  format: MatchFormat;
  /** Known only to the phone that made the sheet, which shows by it that a later copy is its own. */
  secret?: string;
  /** Set on a sheet that the server made from a result's code. No phone can send it. */
  scan?: ScanSource;
  entries: readonly Entry[];
}

/** The phone's sheet that a result's code was made from, as it was then. */
export interface ScanSource {
  /** A short digest of its id. */
  tag: number;
  /** How many times it had been submitted, and how many of its entries were about ratings. */
  submits: number;
  ratingTaps: number;
  /** It had play after time, which a code has no clock to show. */
  late: boolean;
}

export function withSecret(sheet: Sheet, secret: string | undefined): Sheet {
  return { ...sheet, secret };
}

/** A match's first sheet, before any tap. */
export function firstSheet(
  { id: matchId, round, teams, toss, format }: Pick<Sheet, 'id' | 'round' | 'teams' | 'toss' | 'format'>,
  id: string,
): Sheet {
  return { version: 1, id, matchId, generation: 1, round, teams, toss, format, entries: [] };
}

export const CONDUCTS = ['teamwork', 'sportsmanship'] as const;
export type Conduct = (typeof CONDUCTS)[number];

/** The field of a rating that puts a team forward for each prize. */
export const NOMINATED_FOR = {
  teamwork: 'nominatedForTeamwork',
  sportsmanship: 'nominatedForSportsmanship',
} as const;

/** Teamwork and sportsmanship run from 1 to 5. */
export interface Rating {
  teamwork?: number;
  sportsmanship?: number;
  nominatedForTeamwork?: boolean;
  nominatedForSportsmanship?: boolean;
  compliment?: string;
}

/** What an entry says happened. */
export type Fact =
  | {
      type: 'start';
      ruleSet: string;
      first?: Side;
      /** It settles a level match, for no points. */ deciding?: boolean;
    }
  | { type: 'move'; move: Move }
  | { type: 'end'; outcome: Outcome; points: Points }
  | { type: 'amend'; /** From 0. */ game: number; outcome: Outcome; points: Points }
  /** As `amend`, and the race then ends with the first game in which it was won. */
  | { type: 'amend-race'; game: number; outcome: Outcome; points: Points }
  | { type: 'undo' }
  | { type: 'submit'; selfScored?: boolean }
  | ({ type: 'rate'; side: Side } & Rating)
  | { type: 'unrate'; /** The id of the `rate` entry that it takes back. */ rating: string }
  /** The teams score it themselves from here on. A phone that takes the sheet over goes on that way. */
  | { type: 'no-monitor' }
  /** A monitor has come to a table that scored itself, so the ratings after this count. */
  | { type: 'monitor' };

export type Entry = Fact & {
  id: string;
  /** Epoch milliseconds by the server's clock. The entries of one tap share it. */
  at: number;
  /** Whole seconds left on the round clock as the phone saw it, negative after 0:00. */
  clock?: number;
};

export type EntryOf<Type> = Extract<Entry, { type: Type }>;

/** All that is needed to work out a score. Table play keeps no more than this. */
export type Scorable = Pick<Sheet, 'format' | 'toss' | 'entries'>;
