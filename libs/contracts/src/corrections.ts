import { z } from 'zod';
import { idSchema, lineSchema } from './fields';

/** `POST /api/events/{eventId}/adjustments`: points added to a team, or taken from it, in the stage that it is playing. */
export const newAdjustmentSchema = z.strictObject({
  teamId: idSchema,
  points: z
    .int()
    .min(-1000)
    .max(1000)
    .refine((points) => points !== 0, 'must not be 0'),
  reason: lineSchema(280),
});
export type NewAdjustment = z.infer<typeof newAdjustmentSchema>;

export interface DeskAdjustment extends NewAdjustment {
  id: string;
  stageId: string;
}

/** `POST /api/events/{eventId}/matches/{matchId}/replay` voids a match and gives its table a fresh one of the same teams. */
export const replaySchema = z.strictObject({ revision: z.int().min(0), reason: lineSchema(280) });
export type Replay = z.infer<typeof replaySchema>;

const placeSchema = z.object({ rank: z.int().nullable(), points: z.int() });

/** What a result, a replay or an adjustment would do. Add `/preview` to its path to get this and save nothing. */
export const effectsSchema = z.object({
  standings: z.array(
    z.object({ stageId: z.string(), teamId: z.string(), before: placeSchema, after: placeSchema }),
  ),
  brackets: z.array(z.string()),
  needsChoice: z
    .boolean()
    .describe('A later match is published, so the organizer must say whether the bracket stands.'),
});
export type Effects = z.infer<typeof effectsSchema>;
