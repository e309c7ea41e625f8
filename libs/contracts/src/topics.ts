// The socket at /api/live. Subscribing to a topic brings its snapshot at once and again on each change.
// A page that has no socket asks for each snapshot over HTTP.
import { z } from 'zod';
import type { AwardsView, ComplimentsView, EvidenceView, RoundRatingsView } from './awards';
import type { DeskView, FloorView, RoundView, StandingsView } from './desk-views';
import type { Problem } from './errors';
import type {
  PublicBracketsView,
  PublicEventView,
  PublicRoundView,
  PublicSlipsView,
  PublicStandingsView,
  PublicTeamsView,
  PublicTeamView,
} from './public';
import type { ProjectorsView } from './show';
import type { SignUpView } from './sign-up';
import type { StagesView } from './stages';
import type { TableView } from './table';

/** Each topic's path, and its snapshot. */
export interface Topics {
  'table/{code}': TableView;
  'desk/{eventId}': DeskView;
  'desk/{eventId}/sign-up': SignUpView;
  'desk/{eventId}/floor': FloorView;
  'desk/{eventId}/rounds/{roundId}': RoundView;
  'desk/{eventId}/divisions/{divisionId}/stages': StagesView;
  'desk/{eventId}/divisions/{divisionId}/posted': StagesView;
  'desk/{eventId}/standings': StandingsView;
  'desk/{eventId}/awards': AwardsView;
  'desk/{eventId}/awards/{awardId}/teams/{teamId}': EvidenceView;
  'desk/{eventId}/rounds/{roundId}/ratings': RoundRatingsView;
  'desk/{eventId}/compliments': ComplimentsView;
  'public/{slug}': PublicEventView;
  'public/{slug}/projectors': ProjectorsView;
  'public/{slug}/teams': PublicTeamsView;
  'public/{slug}/teams/{teamId}': PublicTeamView;
  'public/{slug}/{divisionId}/round': PublicRoundView;
  'public/{slug}/{divisionId}/rounds/{number}': PublicRoundView;
  'public/{slug}/{divisionId}/brackets': PublicBracketsView;
  'public/{slug}/{divisionId}/slips': PublicSlipsView;
  'public/{slug}/{divisionId}/standings': PublicStandingsView;
}
export type TopicName = keyof Topics;

export type Placeholders<Path> = Path extends `${string}{${infer Name}}${infer Rest}`
  ? Name | Placeholders<Rest>
  : never;
export type TopicParams<Name extends TopicName> = Record<Placeholders<Name>, string>;

export const subscriptionSchema = z.object({
  topic: z
    .string()
    .max(300)
    .refine((topic) => !topic.includes('\0')),
});
export const pingSchema = z.object({ sent: z.number() });

export type TopicQuery = z.infer<typeof subscriptionSchema>;

export const snapshotMessageSchema = z.object({
  type: z.literal('snapshot'),
  topic: z.string(),
  snapshot: z.unknown(),
});

export const timeAnswerSchema = z.object({
  now: z.number().describe('Milliseconds since 1970.'),
  epoch: z
    .string()
    .describe('Changes when this server starts, restores a backup or finds its clock set back.'),
});
export type TimeAnswer = z.infer<typeof timeAnswerSchema>;

export type ClientMessage =
  | { event: 'subscribe' | 'unsubscribe'; data: z.infer<typeof subscriptionSchema> }
  | { event: 'ping'; data: z.infer<typeof pingSchema> };

/** Text frames hold JSON. A client that connects with `?gzip` gets long ones as binary frames of gzipped JSON. */
export type ServerMessage =
  | z.infer<typeof snapshotMessageSchema>
  /** The subscription has ended. The topic is null if the message could not be read at all. */
  | { type: 'refused'; topic: string | null; problem: Problem }
  | { type: 'pong'; sent: number; now: number };
