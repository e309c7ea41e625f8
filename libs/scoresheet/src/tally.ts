import type { Message } from '@plunge/i18n';
import type { Game, Move, Outcome, Points, RuleSet, Side } from '@plunge/rules';
import { ratingsIn } from './ratings';
import { Replay } from './replay';
import type { Entry, Rating, Scorable } from './sheet';
import { standingEntries } from './standing-entries';

export interface EndedGame {
  ruleSet: string;
  first: Side | undefined;
  outcome: Outcome;
  points: Points;
  deciding?: boolean;
  amended: boolean;
  /** The entry that ended it, and the clock then. */
  endId: string;
  clock: number | undefined;
}

export interface GameUnderWay {
  ruleSet: string;
  first: Side | undefined;
  deciding?: boolean;
  /** Missing if the console does not know the rule set. */
  game: Game | undefined;
  moves: Move[];
  /** When each move was made. */
  moveTimes: number[];
}

export interface NextGame {
  /** Missing in table play, where any game may come next. */
  ruleSet: RuleSet | undefined;
  /** Who goes first, if the game has a first team. */
  first: Side;
}

export interface Violation {
  entryId: string;
  message: Message;
}

export interface Tally {
  /** Ended games, with amendments applied. */
  games: EndedGame[];
  /** Games played after a race turned out to have been won. They count again if it is changed back. */
  uncounted: EndedGame[];
  points: Points;
  underWay: GameUnderWay | undefined;
  /** Missing while a game is under way, and once a race is over. */
  next: NextGame | undefined;
  /** The game that the next tap belongs to: the one under way, or else the next, freshly dealt. */
  onTable: Game | undefined;
  /** A race has been won or drawn, or a deciding game played. */
  over: boolean;
  /** The game that must be played if the match stops here, level. */
  decidingGame: RuleSet | undefined;
  /** Who won it, while the points are level. */
  decider: Side | undefined;
  submitted: boolean;
  selfScored: boolean;
  /** A monitor kept the score, or has come since. */
  ratable: boolean;
  ratings: Record<Side, Rating>;
  /** Something was played beyond what the time-out ruling allows. It counts all the same. */
  late: boolean;
  /** The first rule broken, in plain words. */
  broken: Message | undefined;
  violations: Violation[];
  /** The last entry of the tap that an undo would take back. */
  undoable: Entry | undefined;
}

/** The same as the tally's `submitted`, without replaying the games. */
export function isSubmitted({ entries }: Pick<Scorable, 'entries'>): boolean {
  return standingEntries(entries).at(-1)?.type === 'submit';
}

/** Everything that follows from a sheet. Whatever breaks a rule is reported, never thrown. */
export function tally(sheet: Scorable): Tally {
  const standing = standingEntries(sheet.entries);
  const replay = new Replay(sheet.format, sheet.toss);
  for (const entry of standing) replay.take(entry);

  const { games, points, underWay, over, late, violations } = replay;
  const next = underWay || over ? undefined : replay.next();
  const last = standing.at(-1);
  const selfScored = last?.type === 'submit' && last.selfScored === true;
  // Teams that score themselves would be rating themselves, until a monitor comes.
  const ratedFrom = selfScored ? sheet.entries.findIndex(({ type }) => type === 'monitor') : 0;
  return {
    games,
    uncounted: replay.uncounted,
    points,
    underWay,
    next,
    onTable: next?.ruleSet ? replay.deal(next.ruleSet, next.first) : underWay?.game,
    over,
    decidingGame: replay.decidingGame,
    decider: replay.decider,
    submitted: last?.type === 'submit',
    selfScored,
    ratable: ratedFrom >= 0,
    ratings: ratingsIn(ratedFrom < 0 ? [] : sheet.entries.slice(ratedFrom)),
    late,
    broken: violations[0]?.message,
    violations,
    undoable: last,
  };
}
