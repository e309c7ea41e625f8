import { z } from 'zod';
import { idSchema, LIMITS, nameSchema } from './fields';
import { tableLimitSchema } from './seating';
import { stageListSchema } from './stages';

const slotSchema = z.strictObject({
  kind: z.enum(['round', 'break', 'ceremony', 'other']),
  title: nameSchema,
  at: z.int().min(0).max(1e14).describe("Milliseconds since 1970. Show it in the event's time zone."),
  minutes: z.int().min(1).max(1440),
  round: z
    .int()
    .min(1)
    .nullable()
    .describe("Which round of the day it is, counting on through a division's stages."),
  wave: z.int().min(1).nullable().describe('Null unless the round is played in waves.'),
});
export type Slot = z.infer<typeof slotSchema>;

/** `PUT /api/events/{eventId}/timetable` replaces the whole of it. It is public, and kept in order of time. */
export const timetableSchema = z.strictObject({ slots: z.array(slotSchema).max(500) });
export type Timetable = z.infer<typeof timetableSchema>;

/** `PUT /api/events/{eventId}/plan`, until the first round is published. */
export const planSchema = timetableSchema.extend({
  divisions: z.array(stageListSchema.extend({ divisionId: idSchema })).max(LIMITS.divisions),
  tableLimit: tableLimitSchema.shape.limit,
});
export type Plan = z.infer<typeof planSchema>;
