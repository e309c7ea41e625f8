// The shape of each row that belongs to an event.
import type {
  AwardKind,
  CallKind,
  CallState,
  CeremonyStep,
  Doubt,
  FinalChoice,
  MatchResult,
  NewAnnouncement,
  PlannerSettings,
  Progress,
  ProjectorView,
  SeenRating,
  Slot,
  PhoneTest,
  Wifi,
} from '@plunge/contracts';
import type { Message } from '@plunge/i18n';
import type { MatchFormat, Side } from '@plunge/rules';
import type { SettledReview, Submission, Tally } from '@plunge/scoresheet';
import type {
  Clock,
  KeepSchoolsApart,
  Scoring,
  StageKind,
  StagePlan,
  TeamStatus,
  TieAnswer,
} from '@plunge/tournament';

/** A row that belongs to an event. */
export interface EventRow {
  id: string;
  eventId: string;
  /** The event's version when this row last changed, so that a reader can load only what is new to it. */
  version: number;
}

/** What a new row needs. The transaction adds the rest. */
export type NewRow<Row extends EventRow> = Omit<Row, 'eventId' | 'version'>;

export interface Event {
  id: string;
  /** Raised by every write to the event. */
  version: number;
  /** A random stamp for each of the latest writes, newest first. They reveal a database that was restored from an older dump. */
  stamps?: string | null;
  /** The version at which a row was last removed, which a reader cannot learn from the rows that are left. */
  lastRemoval: number;
  /** The number of the latest action in its history. */
  lastAction: number;
  slug: string;
  name: string;
  timeZone: string;
  /** Such as `2027-03-13`. Read it with `dateOf`, which falls back on the timetable. */
  date?: string | null;
  place?: string | null;
  contact?: string | null;
  description?: string | null;
  /** Who signs the certificates. */
  signer?: string | null;
  logoId?: string | null;
  /** Every draw and lot comes from this. */
  seed: string;
  listed: boolean;
  /** Archived: off the public list whatever `listed` says, and ready to be deleted. */
  archived: boolean;
  cardsAddress: string | null;
  /** The network that phones must join. */
  /** Where the static site is, with its last slash. */
  siteAddress?: string | null;
  wifi: Wifi | null;
  phoneTest?: PhoneTest | null;
  /** The tables in use are all there are: no more are made, and a round that needs more is played in waves. */
  tablesLimited: boolean;
  timetable: Slot[];
  /** The time zone that the schedule was made for, what was typed into the planner, and whether that limited the tables. */
  planning?: {
    timeZone: string;
    settings?: PlannerSettings;
    limited?: boolean;
  } | null;
  /** The public sees no result of this round or of any after it. */
  hiddenFromRound?: number | null;
  /** The public sees no rank or place below this one. Null ranks every team. */
  rankTop?: number | null;
  /** The organizer has agreed to the Wi-Fi's password being public, so that a projector can show it. */
  wifiShown?: boolean | null;
  /** Null for each desk's own language. Like any stored tag, it may be one that this install has no catalog for. */
  printLanguage?: string | null;
  /** Teams that have won a place are kept off the shortlists. */
  spreadAwards: boolean;
  /** Where the ceremony has got to, while one runs. */
  ceremony: CeremonyStep | null;
  /** From then on, a coach's change is a request. */
  deadline?: number | null;
  /** How many teams each school's coach may enter. */
  schoolCap?: number | null;
  /** The number of the last of the coaches' actions that an organizer marked as seen. */
  signUpSeen?: number | null;
  /** Set by Next meeting: the meetings before it, latest first, and the date that the latest had. */
  meeting?: { earlierIds: string[]; lastDate: string } | null;
  /** The id of the season whose final it is. */
  finalOf?: string | null;
  /** How its teams were last chosen from that season. */
  finalChoice?: FinalChoice | null;
  /** When the children's names were last erased. */
  erasedAt?: number | null;
  createdAt: number;
}

/** It is not among the facts, and no journal holds it. */
export interface Logo extends EventRow {
  base64: string;
}

export interface Division extends EventRow {
  position: number;
  name: string;
  /** Set while it has the default name. */
  nameMessage?: Message | null;
  /** For rounds still to be published. */
  format: MatchFormat;
  scoring: Scoring;
  /** Its rounds are paired, started and paused apart from the other divisions'. */
  ownClock: boolean;
  /** How many teams coaches may bring it to. */
  cap?: number | null;
}

export interface StageSettings extends Omit<StagePlan, 'kind'> {
  keepSchoolsApart: KeepSchoolsApart;
  /** The organizer has ended it after the rounds published so far. */
  ended?: boolean;
  /** Swiss rounds for the rest, with no number set, last as long as the stage alongside. Older stages have the usual number. */
  keepsPace?: boolean;
}

/** Who plays in a stage. Every list holds team ids. */
export interface Draw {
  /** Best first. */
  seeds: string[];
  /** A bracket's teams in the order of the seeds' slots, after the crossover and any swaps. Older draws follow the seeds. */
  lineup?: string[];
  /** Teams that had played no match were left out, unless chosen. Older draws took them. */
  playedOnly?: boolean;
  /** A round robin's pools, and the pairs whose meeting was carried over. */
  pools?: string[][];
  met?: [string, string][];
  /** Teams that had withdrawn, and were passed over. */
  passedOver: string[];
  /** The seeds that a correction would have given, where the organizer let the bracket stand. */
  declined?: string[];
}

/** What the organizer has said, before a stage begins, about who goes on to it. */
export interface Choices {
  ties: TieAnswer[];
  /** Teams that are taken although they have played no match. */
  admitted: string[];
}

export interface Stage extends EventRow {
  divisionId: string;
  position: number;
  kind: StageKind;
  settings: StageSettings;
  /** Fixed when its first round is published. A Swiss stage that opens a division has none, and takes all comers. */
  draw?: Draw | null;
  choices?: Choices | null;
  /** Its teams as they were when it finished, so that none who comes or goes later changes its table. */
  roster?: { id: string; status: TeamStatus }[] | null;
}

export interface Team extends EventRow {
  divisionId: string;
  /** The order of signing up, in which lots are drawn. */
  position: number;
  name: string;
  schools: string[];
  /** Children's names: for organizers only. */
  players: string[];
  status: TeamStatus;
  /** The number of a round that it sits out. It is paired again after that by itself. */
  excusedRound?: number | null;
  /** The words that an organizer has approved for its certificates. */
  compliment?: string | null;
  /** For organizers and its own coach only. */
  accessNeed?: string | null;
  /** The name that a coach typed, until it is published. The team is held while this is its name, so an undo holds it again. */
  heldName?: string | null;
  /** Whom it played at earlier meetings. The more often and the more lately, the greater the weight. */
  earlierOpponents?: { teamId: string; weight: number }[] | null;
  /** In a final: the team that it was in one of the season's events. */
  qualifiedAs?: { eventId: string; teamId: string } | null;
}

export interface Table extends EventRow {
  number: number;
  /** Not hashed, because its tent must be printable again. */
  code: string;
  inUse: boolean;
  /** When a phone first used its code. */
  connectedAt?: number | null;
  /** The console's origins at which phones have opened it. A browser keeps each origin's sheets apart. */
  addresses?: string[] | null;
  /** The tables that had its code at earlier meetings, latest first. Their late sheets come under this one's code. */
  earlierIds?: string[] | null;
  /** Who sits at it now. */
  monitorId: string | null;
}

/** A person who keeps score. For organizers only. */
export interface Monitor extends EventRow {
  position: number;
  name: string;
  schools: string[];
}

/** Two teams that the organizer wants kept apart. */
export interface ForbiddenPair extends EventRow {
  teamId: string;
  otherTeamId: string;
}

/** A team that always plays at one table, as for wheelchair access. */
export interface FixedTable extends EventRow {
  teamId: string;
  tableId: string;
}

export interface Round extends EventRow {
  stageId: string;
  /** Counted through the division's day. Stages that play side by side share numbers. */
  number: number;
  /** In a bracket, such as "Semifinals". */
  name?: string | null;
  nameMessage?: Message | null;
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

/** A match's place in its bracket. */
export interface MatchSlot {
  id: string;
  /** The side that came from the slot's first source. Sides are drawn, so that they show no rank. */
  upper: Side;
  /** The organizer let the bracket stand, although the result sends this side on, or neither. */
  standsDespite?: Side | 'level';
}

export interface Match extends EventRow {
  roundId: string;
  tableId: string | null;
  /** From 1. Rounds that were paired together count their waves together. */
  wave: number;
  /** Follows the table's monitor until the match begins. */
  monitorId: string | null;
  /** Where it was before each move. Those tables' phones may still hold a sheet of it. */
  formerSeats: { tableId: string; monitorId: string | null }[];
  a: string;
  /** Null for a bye. */
  b: string | null;
  toss: Side;
  /** An organizer put these teams together, and not the pairing. */
  byHand: boolean;
  slot?: MatchSlot | null;
  /** Set for a match that was sent to its table after the rest of its wave, as a replay is. */
  calledAt?: number | null;
  /** Takes the place of the wave's clock, for a match that could not have its time on that one. */
  ownClock?: Clock | null;
  /** Time that this table has on top of the round's. */
  extraSeconds: number;
  /** The organizer has seen that something was entered after time, and lets it count. */
  lateAccepted: boolean;

  // Worked out from the match's sheets each time that one arrives.
  countedSheetId: string | null;
  progress: Progress | null;
  ratings: Tally['ratings'] | null;
  doubts: Doubt[];

  /** Ratings entered at the desk. They are kept apart from the phone's, which would overwrite them. */
  paperRatings?: Tally['ratings'] | null;
  /** The very low ratings that an organizer has dismissed. */
  lowRatingsSeen?: SeenRating[] | null;

  settled: SettledReview | null;
  /** Null until a table has submitted. Only a mend or the organizer's choice of a sheet moves it. */
  submission?: Submission | null;
  /** The number of the latest revision, and a copy of its result. */
  revision: number;
  result: MatchResult | null;
}

/** Each result that a match has had. Revisions are only ever added. */
export interface Revision extends EventRow {
  matchId: string;
  number: number;
  /** Null where the match was opened again. */
  result: MatchResult | null;
  sheetId: string | null;
  organizerId: string | null;
  reason: string | null;
  /** Set where the console gave the reason. */
  reasonMessage?: Message | null;
  at: number;
}

/** Points that an organizer added to a team, or took from it. */
export interface Adjustment extends EventRow {
  stageId: string;
  /** The stage's latest published round when it was made. It is hidden from the public along with that round. */
  round: number;
  teamId: string;
  points: number;
  /** For organizers only. */
  reason: string;
  /** Set where the console gave the reason. */
  reasonMessage?: Message | null;
  at: number;
}

/** A table's call for help. */
export interface Call extends EventRow {
  tableId: string;
  kind: CallKind;
  state: CallState;
  matchId: string | null;
  teamId: string | null;
  at: number;
}

export interface Announcement extends EventRow {
  text: string;
  /** The same in other languages, by their tags. */
  translations?: Record<string, string> | null;
  audience: NewAnnouncement['audience'];
  at: number;
}

/** A screen in the room, and what the desk has told it to show. */
export interface Projector extends EventRow {
  position: number;
  name: string;
  view: ProjectorView;
  /** Null for every division. */
  divisionId: string | null;
  chime: boolean;
  /** Null follows its own browser. */
  language?: string | null;
}

export interface Award extends EventRow {
  position: number;
  kind: AwardKind;
  title: string;
  /** Set until an organizer types a title. */
  titleMessage?: Message | null;
  /** Null for an award of the whole event. */
  divisionId: string | null;
  place: number | null;
  /** The winners that people chose. A place follows the standings, and has here only those revealed while results were hidden. */
  teamIds: string[];
  revealed: boolean;
}
