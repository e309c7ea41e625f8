// What the organizer's desk sees. Times are milliseconds since 1970 by the server's clock.
import type { Language, Message } from '@plunge/i18n';
import type { MatchFormat, Points, Side } from '@plunge/rules';
import type { Sheet } from '@plunge/scoresheet';
import type {
  Clock,
  KeepSchoolsApart,
  Scoring,
  StageKind,
  StagePlan,
  Standing,
  TeamStatus,
} from '@plunge/tournament';
import type { DeskAdjustment } from './corrections';
import type { EventDetails } from './details';
import type { Wifi } from './events';
import type { PhoneTest } from './reaching';
import type { RatingAlerts } from './awards';
import type { Announcement, CallKind, CallState } from './floor';
import type { MatchResult, ScoredGame } from './results';
import type { Clash, CutQuestions, Outsider, StageState } from './stages';
import type { BrokenRule, DeskMonitor } from './seating';
import type { DeskPlanning, Slot } from './timetable';

export interface DeskTeam {
  id: string;
  divisionId: string;
  name: string;
  schools: string[];
  players: string[];
  status: TeamStatus;
  /** The number of a round that it sits out. */
  excusedRound: number | null;
  /** As its coach noted it. */
  accessNeed?: string;
}

export interface DeskRound {
  id: string;
  /** Counted through the division's day, so a later stage does not begin at 1. */
  number: number;
  /** In a bracket, such as "Semifinals". */
  name: string | null;
  nameMessage?: Message | null;
  /** A level match is settled by one more game. */
  decidingGame: boolean;
  published: boolean;
  /** When its latest wave was sent to the tables, or 0 for a draft. */
  calledAt: number;
  clock: Clock;
  /** The latest wave that has been called, whose clock this is. */
  wave: number;
  earlierClocks: { wave: number; clock: Clock }[];
  format: MatchFormat;
  /** The points that win a match, where the clock does not end it. */
  target: number | null;
  /** What concerns a draft as a whole, such as that it rests on unfinished matches. */
  warnings: string[];
  warningsMessage?: Message[];
  /** Each belongs to one match. Once the round is published, only those of seating. */
  brokenRules: BrokenRule[];
  /** A draft whose teams have changed since. It must be paired again before it can be published. */
  stale: boolean;
}

export interface DeskStage {
  id: string;
  kind: StageKind;
  name: string;
  nameMessage?: Message;
  plan: StagePlan;
  state: StageState;
  /** The organizer has ended it early. */
  ended: boolean;
  /** Until it has begun, as many as are expected. */
  teamCount: number;
  /** Its teams, best seed first. Null while it waits for the stage before, and for a first Swiss stage, which takes all comers. */
  teamIds: string[] | null;
  /** Set between the end of the stage before and its own first round. */
  cut: CutQuestions | null;
  /** The number that its first round has, or is expected to have. */
  firstRound: number;
  /** How many rounds it has in all. */
  plannedRounds: number;
  /** The round that can be paired now, or that is drafted. */
  nextRound: { number: number; name: string | null; nameMessage?: Message | null } | null;
  clash: Clash | null;
  /** Bracket matches that ended level, and wait to be told who won the deciding game. */
  levelMatches: (Pick<DeskMatch, 'id' | 'a' | 'b' | 'revision'> & { points: Points })[];
  keepSchoolsApart: KeepSchoolsApart;
  /** In order. Only the last can be a draft. */
  rounds: DeskRound[];
}

export interface DeskDivision {
  id: string;
  name: string;
  nameMessage?: Message;
  format: MatchFormat;
  scoring: Scoring;
  ownClock: boolean;
  stages: DeskStage[];
  outsiders: Outsider[];
}

export interface DeskTable {
  id: string;
  number: number;
  /** As printed, such as `K7MQ-2XPD`. The monitor's link is `/m#` and this. */
  code: string;
  inUse: boolean;
  monitorId: string | null;
  /** The origins at which phones may be keeping its sheets. */
  addresses: string[];
}

/** The topic `desk/{eventId}`: everything that does not change with each tap. */
export interface DeskView {
  event: EventDetails & {
    id: string;
    slug: string;
    name: string;
    timeZone: string;
    listed: boolean;
    archived: boolean;
    rankTop: number | null;
    cardsAddress: string | null;
    siteAddress: string | null;
    wifi: Wifi | null;
    phoneTest: PhoneTest | null;
    tablesLimited: boolean;
    /** Null for each desk's own language. */
    printLanguage: Language | null;
    signer: string | null;
  };
  /** The number of the latest action in the history. */
  lastAction: number;
  divisions: DeskDivision[];
  teams: DeskTeam[];
  tables: DeskTable[];
  monitors: DeskMonitor[];
  forbiddenPairs: { id: string; teamIds: [string, string] }[];
  fixedTables: { teamId: string; tableId: string }[];
  timetable: Slot[];
  planning: DeskPlanning;
  /** Newest first. */
  announcements: Announcement[];
}

/** What the sheet that counts says so far. */
export interface Progress {
  points: Points;
  games: ScoredGame[];
  /** An entry was made later than the time-out ruling allows. */
  late: boolean;
  selfScored: boolean;
  heardAt: number;
}

export interface Doubt {
  kind: 'rival' | 'broken' | 'changed' | 'disagrees';
  sheetId: string;
  message: string;
  messageMessage?: Message | null;
}

export interface DeskMatch {
  id: string;
  roundId: string;
  /** Such as "Semifinal" or "Pool B". */
  title?: string;
  titleMessage?: Message;
  /** Null for a bye, as is `b`. */
  tableId: string | null;
  /** It waits for its table until the round's `wave` has reached this. */
  wave: number;
  monitorId: string | null;
  a: string;
  b: string | null;
  toss: Side;
  progress: Progress | null;
  result: MatchResult | null;
  /** 0 until a result has been saved. */
  revision: number;
  /** The match is in review while there are any. */
  doubts: Doubt[];
  rated: boolean;
  /** It has been called, and its table or one of its teams has an earlier match to finish. */
  inLine: boolean;
  /** A replay's clock, which takes the place of its wave's. */
  ownClock: Clock | null;
  extraSeconds: number;
  lateAccepted: boolean;
}

export interface DeskCall {
  id: string;
  tableId: string;
  kind: CallKind;
  state: CallState;
  matchId: string | null;
  teamId: string | null;
  at: number;
}

/** A sheet for a match that the desk does not know, as after going back to an older copy of the database. */
export interface StraySheet {
  tableId: string;
  sheet: Sheet;
  /** A published match of the same round and teams, if there is one. */
  matchId: string | null;
}

/** The topic `desk/{eventId}/floor`. */
export interface FloorView {
  /** Drafts, each stage's latest published round, and earlier matches that are unfinished or in review. In table order. */
  matches: DeskMatch[];
  /** Those not done, oldest first. */
  calls: DeskCall[];
  strays: StraySheet[];
  ratings: RatingAlerts;
}

/** The topic `desk/{eventId}/rounds/{roundId}`. */
export interface RoundView {
  format: MatchFormat;
  matches: DeskMatch[];
}

/** The topic `desk/{eventId}/standings`. */
export interface StandingsView {
  adjustments: DeskAdjustment[];
  /** By team id, the points that a Swiss draft is paired on. */
  draftPoints: Record<string, number>;
  divisions: { divisionId: string; standings: Standing[] }[];
}
