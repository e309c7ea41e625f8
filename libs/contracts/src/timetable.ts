import { msg, type Message } from '@plunge/i18n';
import { LINE_KEYS, type DivisionOutlook, type LineMessage } from '@plunge/tournament';
import { z } from 'zod';
import { timeZoneSchema } from './events';
import { explained, wholeNumber } from './faults';
import { idSchema, LIMITS, lineSchema, roundCountSchema } from './fields';
import { tableLimitSchema } from './seating';
import { stageListSchema } from './stages';

const turnSchema = z.int().min(1).max(LIMITS.teams);

/**
 * It is stored and shown to the public, so only the planner's own titles are taken. Any other is dropped and not
 * refused, since the desk sends back whatever an event file brought.
 */
const lineMessageSchema = z.discriminatedUnion('key', [
  z.strictObject({ key: z.enum(LINE_KEYS) }),
  z.strictObject({ key: z.literal('common.round'), values: z.strictObject({ number: turnSchema }) }),
  z.strictObject({
    key: z.literal('names.roundWave'),
    values: z.strictObject({ number: turnSchema, wave: turnSchema }),
  }),
]) satisfies z.ZodType<LineMessage>;

const slotSchema = z.strictObject({
  kind: z.enum(['round', 'break', 'ceremony', 'other']),
  title: lineSchema(LIMITS.nameLength, (values) => msg('fields.slotTitle', values)),
  titleMessage: lineMessageSchema
    .optional()
    .catch(undefined)
    .describe('For a title that the planner gave. It is dropped unless `title` is its English.'),
  at: explained(z.int().min(0).max(1e14), msg('fields.slotTime')).describe(
    "Milliseconds since 1970. Show it in the event's time zone.",
  ),
  minutes: wholeNumber(1, 1440, (range) => msg('fields.slotMinutes', range)),
  round: z
    .int()
    .min(1)
    .nullable()
    .describe("Which round of the day it is, counting on through a division's stages."),
  wave: z.int().min(1).nullable().describe('Null unless the round is played in waves.'),
  divisionId: idSchema
    .optional()
    .describe('The division whose own clock the line belongs to. Left out for the shared clock.'),
  matchMinutes: z
    .int()
    .min(1)
    .max(1440)
    .optional()
    .describe("The length of match that a round's line was made for."),
  pushedMinutes: z
    .int()
    .min(0)
    .optional()
    .describe('How far adding the line moved those after it, which removing it takes back.'),
});
export type Slot = z.infer<typeof slotSchema>;

/** `PUT /api/events/{eventId}/timetable` replaces the whole of it. It is public, and kept in order of time. */
export const timetableSchema = z.strictObject({
  slots: explained(z.array(slotSchema).max(500), msg('fields.slots')),
  timeZone: timeZoneSchema
    .optional()
    .describe("The time zone that the times were chosen for. By default the event's."),
});
export type Timetable = z.infer<typeof timetableSchema>;

/** What the organizer typed into the planner, apart from the start, which the schedule has. */
export const plannerSettingsSchema = z.strictObject({
  ends: explained(z.string().regex(/^\d\d:\d\d$/), msg('fields.finishBy')).describe(
    "In the event's time zone.",
  ),
  tables: explained(z.int().min(1), msg('fields.plannerTables')).nullable(),
  cardSets: explained(z.int().min(1), msg('fields.cardSets')).nullable(),
  mostRounds: roundCountSchema,
  changeover: wholeNumber(0, 1440, (range) => msg('fields.changeover', range)),
  breakMinutes: wholeNumber(0, 1440, (range) => msg('fields.breakMinutes', range)),
  lunchMinutes: wholeNumber(0, 1440, (range) => msg('fields.lunchMinutes', range)),
  ceremonyMinutes: wholeNumber(0, 1440, (range) => msg('fields.ceremonyMinutes', range)),
});
export type PlannerSettings = z.infer<typeof plannerSettingsSchema>;

/** `PUT /api/events/{eventId}/plan`. A division that is left out keeps its stages, and a stage that has begun must stay. */
export const planSchema = timetableSchema.extend({
  divisions: z.array(stageListSchema.extend({ divisionId: idSchema })).max(LIMITS.divisions),
  tableLimit: tableLimitSchema.shape.limit,
  settings: plannerSettingsSchema.optional().describe('The planner opens with these next time.'),
});
export type Plan = z.infer<typeof planSchema>;

/** How the schedule stands to the event as it is now. */
export interface DeskPlanning {
  /** The time zone that the schedule was made for. */
  timeZone: string;
  settings: PlannerSettings | null;
  divisions: DivisionOutlook[];
  /** The tables that the plan keeps for each clock. Empty where any division may use any table. */
  clockTables: { divisionId?: string; tableIds: string[] }[];
  /** Why the plan no longer fits. `canKeep` says that the times would still work as they are. */
  problems: { message: string; messageMessage?: Message; canKeep: boolean }[];
  /** The lines from this time on are out of date. */
  outdatedFrom: number | null;
}
