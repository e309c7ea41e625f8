// What an event says about itself.
import { msg } from '@plunge/i18n';
import { z } from 'zod';
import { explained } from './faults';
import { lineSchema, storable } from './fields';

export const DETAIL_LIMITS = { place: 200, contact: 200, description: 1000, signer: 80 } as const;
export const LOGO_LIMITS = { kilobytes: 256, pixels: 1024 } as const;

export const dateSchema = explained(
  z.iso.date().refine((date) => date.startsWith('2')),
  msg('details.fault.date'),
).describe("The first day of play, in the event's time zone.");

function lineFor(field: 'place' | 'contact' | 'signer'): z.ZodString {
  return lineSchema(DETAIL_LIMITS[field], (values) => msg(`details.fault.${field}`, values));
}

const descriptionSchema = explained(
  z
    .string()
    .overwrite((text) => storable(text.replace(/\r\n?/g, '\n').replace(/[^\P{Cc}\n]/gu, ' ')).trim())
    .min(1)
    .max(DETAIL_LIMITS.description),
  msg('details.fault.description', { limit: DETAIL_LIMITS.description }),
);

/** Null clears one. */
export const DETAIL_FIELDS = {
  date: dateSchema.nullable().describe('Until a round is published, the timetable moves with it.'),
  place: lineFor('place').nullable(),
  contact: lineFor('contact').nullable().describe('It is public.'),
  description: descriptionSchema.nullable().describe('Plain text, which may have several lines.'),
  signer: lineFor('signer').nullable().describe('Printed under the signature line of certificates.'),
};

/** All of it is public. */
export const eventDetailsSchema = z.object({
  date: z
    .string()
    .nullable()
    .describe("Such as 2027-03-13. An event that was given none has its timetable's."),
  place: z.string().nullable(),
  contact: z.string().nullable(),
  description: z.string().nullable(),
  logoId: z.string().nullable().describe('For GET /api/public/events/{slug}/logos/{logoId}.'),
});
export type EventDetails = z.infer<typeof eventDetailsSchema>;

/** What a list of events shows beside each name. */
export const eventGlanceSchema = z.object({
  date: z.string().nullable(),
  state: z.enum(['upcoming', 'playing', 'finished']),
  teamCount: z.int().describe('Without those that have withdrawn.'),
});
export type EventGlance = z.infer<typeof eventGlanceSchema>;
