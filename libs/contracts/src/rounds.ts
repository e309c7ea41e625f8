import { msg } from '@plunge/i18n';
import { z } from 'zod';
import { explained } from './faults';
import { idSchema, LIMITS } from './fields';
import { placingSchema } from './seating';

/**
 * `POST /api/events/{eventId}/rounds` drafts the named rounds. Asking again for a round that exists changes nothing,
 * unless `again` asks for a draft to be paired afresh. `DELETE …/rounds/{roundId}` throws a draft away.
 */
export const draftRequestSchema = z.strictObject({
  rounds: z
    .array(z.strictObject({ stageId: idSchema, number: z.int().min(1).max(1000) }))
    .min(1)
    .max(LIMITS.roundsAtOnce),
  again: z.boolean().optional(),
});
export type DraftRequest = z.infer<typeof draftRequestSchema>;

export const roundIdsSchema = z.strictObject({ roundIds: z.array(idSchema).min(1).max(LIMITS.roundsAtOnce) });
/** What drafting answers. */
export type RoundIds = z.infer<typeof roundIdsSchema>;

export const publicationSchema = roundIdsSchema.extend({
  seen: z
    .array(placingSchema)
    .max(2 * LIMITS.teams)
    .optional()
    .describe('The matches as the organizer saw them. A draft with any other is not published.'),
});
export type Publication = z.infer<typeof publicationSchema>;

/** `POST /api/events/{eventId}/rounds/{roundId}/swap`: two teams of a draft change places. */
export const swapSchema = z.strictObject({ teamIds: z.tuple([idSchema, idSchema]) });
export type Swap = z.infer<typeof swapSchema>;

const whichClocks = z
  .array(idSchema)
  .max(LIMITS.roundsAtOnce)
  .optional()
  .describe('By default, the current round of every division that shares the clock.');

/**
 * `POST /api/events/{eventId}/clock`. `start` also resumes, and `resume` starts no clock that has yet to run. These and
 * `pause` also reach the divisions' tables that are still on an earlier wave or round, or on a replay.
 */
export const clockActionSchema = z.discriminatedUnion('action', [
  z.strictObject({ action: z.enum(['start', 'pause', 'resume']), roundIds: whichClocks }),
  z.strictObject({
    action: z.literal('add-time'),
    seconds: explained(z.int().min(-3600).max(3600), msg('fields.addedTime')).describe(
      'After 0:00 they count from now. Negative seconds take time away.',
    ),
    roundIds: whichClocks,
  }),
  z.strictObject({
    action: z.literal('pause-all'),
    secondsAgo: z.int().min(0).max(3600).optional().describe('When play really stopped.'),
  }),
  z.strictObject({
    action: z.literal('resume-all').describe('Resumes only the clocks that pause-all stopped.'),
  }),
  z.strictObject({
    action: z
      .enum(['give-back', 'let-pass'])
      .describe('What becomes of the time that passed while the server was off or asleep.'),
  }),
  z.strictObject({
    action: z.literal('extra-time'),
    matchId: idSchema,
    seconds: explained(z.int().min(0).max(86_400), msg('fields.extraTime')).describe(
      "All that the table has on top of the round's time.",
    ),
  }),
]);
export type ClockAction = z.infer<typeof clockActionSchema>;
