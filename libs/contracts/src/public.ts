// What anyone may see, with no sign-in.
import type { Message } from '@plunge/i18n';
import type { Points, Side } from '@plunge/rules';
import type { Clock, Standing, TeamRound } from '@plunge/tournament';
import { z } from 'zod';
import type { AwardKind } from './awards';
import type { PublicCeremony } from './ceremony';
import { eventGlanceSchema, type EventDetails } from './details';
import type { Announcement } from './floor';
import type { Absent, ScoredGame } from './results';
import type { BracketView, TeamRecord } from './stages';
import type { Slot } from './timetable';

export const healthSchema = z.object({ status: z.literal('ready') });
export type Health = z.infer<typeof healthSchema>;

export const ruleSetListSchema = z.object({
  ruleSets: z.array(z.object({ id: z.string(), name: z.string() })),
});
export type RuleSetList = z.infer<typeof ruleSetListSchema>;

export const publicEventListSchema = z.object({
  events: z.array(z.object({ slug: z.string(), name: z.string(), ...eventGlanceSchema.shape })),
});
export type PublicEventList = z.infer<typeof publicEventListSchema>;

export const standingsReportSchema = z.object({
  standings: z.array(
    z.object({
      division: z.string(),
      rank: z.int().nullable().describe('Null for a withdrawn team, and for one that is `unranked`.'),
      unranked: z
        .literal(true)
        .optional()
        .describe("It is below the event's `rankTop`, and is listed by name."),
      team: z.string(),
      points: z.int(),
      wins: z.int(),
      draws: z.int(),
      losses: z.int(),
      opponentPoints: z.int(),
      pool: z.string().optional().describe('Where the stage has several. The rank is then within the pool.'),
    }),
  ),
});
export type StandingsReport = z.infer<typeof standingsReportSchema>;

export interface PublicAward {
  kind: AwardKind;
  title: string;
  titleMessage?: Message;
  division: string | null;
  divisionMessage?: Message;
  place: number | null;
  winners: { name: string; schools: string[] }[];
}

/** The topic `public/{slug}`. */
export interface PublicEventView {
  name: string;
  timeZone: string;
  details: EventDetails;
  timetable: Slot[];
  /** The event has changed since the schedule was made, and its lines from this time on are out of date. */
  outdatedFrom: number | null;
  /** `rounds` holds the numbers of the rounds whose pairings can be asked for. */
  divisions: {
    id: string;
    name: string;
    nameMessage?: Message;
    ownClock: boolean;
    hasTeams: boolean;
    hasBracket: boolean;
    rounds: number[];
  }[];
  /** No result of this round or a later one is public. It may lie ahead. */
  hiddenFromRound: number | null;
  announcements: Omit<Announcement, 'audience'>[];
  /** Only those revealed. */
  awards: PublicAward[];
  /** Null while none runs. */
  ceremony: PublicCeremony | null;
}

export interface PublicMatch {
  table: number | null;
  wave: number;
  teams: Record<Side, { id: string; name: string }>;
  /** Named only where two stages play side by side. */
  stage: string | null;
  /** In a bracket, such as "Third-place match". A hidden match has none. */
  title: string | null;
  titleMessage?: Message;
  /** A hidden match has no points and no games, and does not say whether it is over. */
  state: 'waiting' | 'playing' | 'finished' | 'forfeit' | 'void' | 'hidden';
  absent: Absent | null;
  points: Points;
  games: ScoredGame[];
}

/** The topic `public/{slug}/{divisionId}/round`: the latest published round, or null before the first. `…/rounds/{number}` gives any other. */
export type PublicRoundView = {
  number: number;
  /** In a bracket, such as "Semifinals". */
  name: string | null;
  nameMessage?: Message | null;
  plannedRounds: number;
  /** The stages that this round's stage leads to. */
  followedBy: string[];
  followedByMessage?: Message[];
  /** The message for each `stage` that its matches name. */
  stageMessages?: Record<string, Message>;
  /** The latest wave that has been called, and the last with a match of this division. */
  wave: number;
  waves: number;
  /** When that wave was called. */
  calledAt: number;
  /** Another division's next wave or round has been called since, so this one's turn at the tables is over. */
  wavePassed: boolean;
  /** That of the matches at the tables. While all that are left wait for their wave, it has not started. */
  clock: Clock;
  /** The points that win a match, where the clock does not end it. */
  target: number | null;
  matches: PublicMatch[];
  byes: { id: string; name: string }[];
} | null;

export interface PublicStanding extends Pick<
  Standing,
  | 'rank'
  | 'points'
  | 'adjustment'
  | 'wins'
  | 'draws'
  | 'losses'
  | 'opponentPoints'
  | 'shareOfPoints'
  | 'separatedBy'
> {
  id: string;
  name: string;
  schools: string[];
  /** The stage that it has gone on to, or would go on to as things stand. */
  goesOnTo: string | null;
  /** It is below the ranks that the event shows. Its rank is null, and it is listed by name. */
  unranked?: true;
}

export interface PublicTable {
  stage: string;
  stageMessage?: Message;
  pool: string | null;
  poolMessage?: Message | null;
  /** For the `goesOnTo` of its rows, which all name one stage. */
  goesOnToMessage?: Message | null;
  standings: PublicStanding[];
}

/** The topic `public/{slug}/{divisionId}/standings`. Live points come with the round, so this is sent only when a match ends. */
export interface PublicStandingsView {
  /** The latest stage's first, with one for each pool. */
  tables: PublicTable[];
  /** Best first, once a division of several stages, or a bracket, has been played out. */
  places: { id: string; name: string; schools: string[]; place: number }[];
  /** Where only the top is ranked: the teams that `places` leaves out, by name, with their record over all stages. */
  unplaced?: ({ id: string; name: string; schools: string[] } & TeamRecord)[];
  /** Whether a round has been published that these leave out. */
  hidden: boolean;
}

/** The topic `public/{slug}/{divisionId}/slips`: the latest round's. It is null while the event has no site. */
export type PublicSlipsView = {
  slips: { table: number; wave: number; teams: PublicMatch['teams']; link: string }[];
} | null;

/** The topic `public/{slug}/{divisionId}/brackets`. A bracket is null while any of its results is hidden. */
export interface PublicBracketsView {
  brackets: { name: string; nameMessage?: Message; bracket: BracketView | null }[];
}

export interface PublicTeam {
  id: string;
  name: string;
  schools: string[];
  divisionId: string;
}

/** The topic `public/{slug}/teams`, in order of name. */
export interface PublicTeamsView {
  teams: PublicTeam[];
}

/** One round of one team's day. */
export interface PublicTeamRound {
  number: number;
  name: string | null;
  nameMessage?: Message | null;
  /** Null for a bye, and for a round that it missed. */
  match: PublicMatch | null;
  bye: boolean;
  /** What the round added to its total. Null in a bracket, and while the round is hidden. */
  credit: Pick<TeamRound, 'kind' | 'points'> | null;
  /** Its rank once the round was over, and how many teams its table had. Null where it is, or was then, `unranked`. */
  rank: { place: number; of: number } | null;
}

/** The topic `public/{slug}/teams/{teamId}`. It is null if the event has no such team, which an undo may bring back. */
export type PublicTeamView =
  | (PublicTeam & {
      withdrawn: boolean;
      /** Its row in the latest table that it is in, and the row above, which explains it. */
      standing:
        | ({ row: PublicStanding; above: PublicStanding | null; of: number } & Pick<
            PublicTable,
            'pool' | 'poolMessage' | 'goesOnToMessage'
          >)
        | null;
      place: number | null;
      /** Its record over all stages, where its final place is below those that the event shows. */
      finishedWith?: TeamRecord;
      rounds: PublicTeamRound[];
      /** Set while its last round is the division's latest. The clock is null until its wave has been called. */
      current: { clock: Clock | null; waves: number } | null;
      /** The division's next round, if another is planned. */
      nextRound: number | null;
    })
  | null;
