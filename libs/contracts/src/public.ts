// What anyone may see, with no sign-in.
import type { Points, Side } from '@plunge/rules';
import type { Clock, Standing } from '@plunge/tournament';
import { z } from 'zod';
import type { AwardKind } from './awards';
import type { ScoredGame } from './results';
import type { Slot } from './timetable';

export const healthSchema = z.object({ status: z.literal('ready') });
export type Health = z.infer<typeof healthSchema>;

export const ruleSetListSchema = z.object({
  ruleSets: z.array(z.object({ id: z.string(), name: z.string() })),
});
export type RuleSetList = z.infer<typeof ruleSetListSchema>;

export const publicEventListSchema = z.object({
  events: z.array(z.object({ slug: z.string(), name: z.string() })),
});
export type PublicEventList = z.infer<typeof publicEventListSchema>;

export const standingsReportSchema = z.object({
  standings: z.array(
    z.object({
      division: z.string(),
      rank: z.int().nullable().describe('Null for a withdrawn team.'),
      team: z.string(),
      points: z.int(),
      wins: z.int(),
      draws: z.int(),
      losses: z.int(),
      opponentPoints: z.int(),
    }),
  ),
});
export type StandingsReport = z.infer<typeof standingsReportSchema>;

export interface PublicAward {
  kind: AwardKind;
  title: string;
  division: string | null;
  place: number | null;
  winners: { name: string; schools: string[] }[];
}

/** The topic `public/{slug}`. */
export interface PublicEventView {
  name: string;
  timeZone: string;
  timetable: Slot[];
  divisions: { id: string; name: string }[];
  announcements: { id: string; text: string; at: number }[];
  /** Only those revealed. */
  awards: PublicAward[];
}

export interface PublicMatch {
  table: number | null;
  wave: number;
  teams: Record<Side, { id: string; name: string }>;
  state: 'waiting' | 'playing' | 'finished' | 'forfeit' | 'void';
  absent: Side | null;
  points: Points;
  games: ScoredGame[];
}

/** The topic `public/{slug}/{divisionId}/round`: the latest published round, or null before the first. */
export type PublicRoundView = {
  number: number;
  /** In a bracket, such as "Semi-finals". */
  name: string | null;
  plannedRounds: number;
  /** The latest wave that has been called, whose clock this is, and the last with a match of this division. */
  wave: number;
  waves: number;
  clock: Clock;
  /** The points that win a match, where the clock does not end it. */
  target: number | null;
  matches: PublicMatch[];
  byes: { id: string; name: string }[];
} | null;

export interface PublicStanding extends Pick<
  Standing,
  'rank' | 'points' | 'wins' | 'draws' | 'losses' | 'opponentPoints' | 'shareOfPoints' | 'separatedBy'
> {
  id: string;
  name: string;
  schools: string[];
}

/** The topic `public/{slug}/{divisionId}/standings`. Live points come with the round, so this is sent only when a match ends. */
export interface PublicStandingsView {
  standings: PublicStanding[];
}
