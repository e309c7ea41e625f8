// What a school takes home from an event.
import { LANGUAGES } from '@plunge/i18n';
import { z } from 'zod';
import { AWARD_KINDS } from './awards';
import { eventDetailsSchema } from './details';
import { messageSchema } from './message';

const packetRoundSchema = z.object({
  title: messageSchema.describe('Such as "Round 2" or "Semifinals".'),
  opponent: z.string().nullable(),
  outcome: z.enum([
    'win',
    'loss',
    'draw',
    'deciderWon',
    'deciderLost',
    'forfeitWon',
    'forfeitLost',
    'bye',
    'excused',
    'void',
    'unfinished',
    'hidden',
  ]),
  points: z.int(),
  against: z.int(),
});
export type PacketRound = z.infer<typeof packetRoundSchema>;

const packetTeamSchema = z.object({
  id: z.string(),
  name: z.string(),
  schools: z.array(z.string()),
  players: z.array(z.string()).describe('Empty for a team of several schools.'),
  division: messageSchema.nullable().describe('Null where the event has one.'),
  withdrawn: z.boolean(),
  place: z
    .object({ place: z.int(), of: z.int(), final: z.boolean() })
    .nullable()
    .describe("Null while it has none, and below the event's `rankTop`."),
  record: z.object({ wins: z.int(), draws: z.int(), losses: z.int() }),
  rounds: z.array(packetRoundSchema),
  awards: z.array(z.object({ kind: z.enum(AWARD_KINDS), place: z.int().nullable(), title: messageSchema })),
  compliment: z.string().nullable().describe('The one that an organizer approved.'),
});
export type PacketTeam = z.infer<typeof packetTeamSchema>;

const packetSchema = z.object({
  id: z.string(),
  name: z
    .string()
    .nullable()
    .describe("The school's, or that of a team with none. Null in an event with no schools."),
  language: z.enum(LANGUAGES).nullable(),
  state: z.enum(['playing', 'hidden', 'finished']).describe('Of the divisions that its teams are in.'),
  teams: z.array(packetTeamSchema),
  games: z
    .array(z.object({ name: z.string(), won: z.int(), tied: z.int(), played: z.int() }))
    .describe('For all its teams together, the best first.'),
  withoutGames: z.int().describe('How many of its results have only a final score.'),
});
export type Packet = z.infer<typeof packetSchema>;

export const packetListSchema = z.object({
  event: z.object({
    name: z.string(),
    slug: z.string(),
    timeZone: z.string(),
    details: eventDetailsSchema,
    signer: z.string().nullable(),
    playedAt: z.number().nullable().describe('When its first round was published.'),
  }),
  packets: z.array(packetSchema).describe('In order of name.'),
});
export type PacketList = z.infer<typeof packetListSchema>;

export const deskPacketsSchema = packetListSchema.extend({
  hasUnrevealed: z
    .boolean()
    .describe('Whether the event has hidden results, or winners that are not revealed.'),
});
export type DeskPackets = z.infer<typeof deskPacketsSchema>;

export const packetQuerySchema = z.object({
  unrevealed: z
    .enum(['omit', 'include'])
    .default('omit')
    .describe('Hidden results, and awards that are not revealed yet.'),
});
export type PacketQuery = z.infer<typeof packetQuerySchema>;
