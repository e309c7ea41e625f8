// Who is here, and who plays. All routes are below /api/events/{eventId}.
import { z } from 'zod';
import { idSchema, LIMITS, roundNumberSchema } from './fields';

/** `POST …/check-in`. Withdrawn teams stay withdrawn. `POST …/check-in/close` marks every team still expected as late. */
export const checkInSchema = z.strictObject({
  teamIds: z.array(idSchema).min(1).max(LIMITS.teams),
  status: z.enum(['present', 'expected', 'late']),
});
export type CheckIn = z.infer<typeof checkInSchema>;

/** `POST …/teams/{teamId}/excuse`. `DELETE` takes back an excuse from a round that is still to be published. */
export const excuseSchema = z.strictObject({ round: roundNumberSchema });
export type Excuse = z.infer<typeof excuseSchema>;

/** `POST …/rounds/{roundId}/matches` seats two teams that have a bye or no match in a running Swiss round. */
export const lateMatchSchema = z.strictObject({
  teamIds: z.tuple([idSchema, idSchema]),
  anyway: z.boolean().optional().describe('Even if they have met, or are a forbidden pair.'),
});
export type LateMatch = z.infer<typeof lateMatchSchema>;

export const lateSeatSchema = z.object({ table: z.int(), wave: z.int() });
export type LateSeat = z.infer<typeof lateSeatSchema>;

/** `GET …/connections`: the ids of the tables that have had a phone, and of those that have one now. */
export const connectionsSchema = z.object({ ever: z.array(z.string()), now: z.array(z.string()) });
export type Connections = z.infer<typeof connectionsSchema>;
