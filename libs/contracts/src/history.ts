import { z } from 'zod';
import { messageSchema } from './message';

export const historyQuerySchema = z.object({
  before: z.coerce
    .number<number>()
    .int()
    .min(0)
    .max(2e9)
    .optional()
    .describe("An action's number, to get the ones before it."),
  limit: z.coerce
    .number<number>()
    .int()
    .min(1)
    .max(50)
    .optional()
    .describe('How many to give. The default is 50.'),
});
export type HistoryQuery = z.infer<typeof historyQuerySchema>;

const actionSchema = z.object({
  id: z.string(),
  number: z.int(),
  at: z.number(),
  by: z.string(),
  byMessage: messageSchema.optional().describe('Set where a table acted.'),
  summary: z.string(),
  summaryMessage: messageSchema.nullish(),
  isUndo: z.boolean().optional().describe('True if it undid another action, so that undoing it is a redo.'),
  state: z.enum(['undoable', 'undone', 'final', 'blocked']),
  obstacle: z.string().nullable().describe('Why a blocked action cannot be undone now, with the later step.'),
  obstacleMessage: messageSchema.nullish(),
});
export type PastAction = z.infer<typeof actionSchema>;

/** `GET /api/events/{eventId}/history`, newest first. `POST …/history/{actionId}/undo` undoes one. */
export const historySchema = z.object({ actions: z.array(actionSchema), more: z.boolean() });
export type History = z.infer<typeof historySchema>;
