import { msg, type Message } from '@plunge/i18n';
import { z } from 'zod';
import { explained } from './faults';
import { idSchema, reasonSchema } from './fields';
import { messageSchema } from './message';
import { bracketChoiceSchema } from './stages';

/** What the organizer has agreed to. Every correction takes these. */
export const consentSchema = z.object({
  bracket: bracketChoiceSchema.optional(),
  previewKey: z
    .string()
    .max(200)
    .optional()
    .describe(
      'The key of the preview that the organizer saw. If the effects have changed, nothing is saved.',
    ),
});
export type Consent = z.infer<typeof consentSchema>;

/** `POST /api/events/{eventId}/adjustments`: points added to a team, or taken from it, in the stage that it is playing. */
export const newAdjustmentSchema = z.strictObject({
  teamId: idSchema,
  points: explained(
    z
      .int()
      .min(-1000)
      .max(1000)
      .refine((points) => points !== 0),
    msg('fields.adjustment'),
  ),
  reason: reasonSchema,
  previewKey: consentSchema.shape.previewKey,
});
export type NewAdjustment = z.infer<typeof newAdjustmentSchema>;

export interface DeskAdjustment extends Omit<NewAdjustment, 'previewKey'> {
  id: string;
  stageId: string;
  reasonMessage?: Message;
}

/** `POST /api/events/{eventId}/matches/{matchId}/replay` voids a match and gives its table a fresh one of the same teams. */
export const replaySchema = z.strictObject({
  revision: z.int().min(0),
  reason: reasonSchema,
  ...consentSchema.shape,
});
export type Replay = z.infer<typeof replaySchema>;

const placeSchema = z.object({ rank: z.int().nullable(), points: z.int() });

/** What a result, a replay, a ruling on a review or an adjustment would do. Add `/preview` to its path to get this and save nothing. */
export const effectsSchema = z.object({
  key: z.string().describe('To send as previewKey when saving.'),
  matches: z.array(z.string()),
  matchesMessage: z.array(messageSchema).optional(),
  standings: z.array(
    z.object({
      stageId: z.string(),
      stage: z.string().describe("The stage's name."),
      stageMessage: messageSchema.optional(),
      teamId: z.string(),
      before: placeSchema,
      after: placeSchema,
    }),
  ),
  brackets: z.array(z.string()),
  bracketsMessage: z.array(messageSchema).optional(),
  needsChoice: z
    .boolean()
    .describe('A later match is published, so the organizer must say whether the bracket stands.'),
  canStand: z
    .boolean()
    .describe('False if letting the bracket stand would put a team in two matches at once.'),
});
export type Effects = z.infer<typeof effectsSchema>;
