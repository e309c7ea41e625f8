import { z } from 'zod';
import { nameSchema } from './fields';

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
