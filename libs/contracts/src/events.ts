import { msg } from '@plunge/i18n';
import { z } from 'zod';
import { dateSchema, DETAIL_FIELDS, eventGlanceSchema } from './details';
import { explained, wholeNumber } from './faults';
import { nameOf, storable } from './fields';
import { playableFormatSchema, scoringSchema } from './format';
import { newTeamListSchema } from './teams';

function isTimeZone(timeZone: string): boolean {
  try {
    new Intl.DateTimeFormat('en', { timeZone });
    return true;
  } catch {
    return false;
  }
}

export const timeZoneSchema = explained(z.string().max(64).refine(isTimeZone), msg('fields.timeZone'));

export const rankTopSchema = wholeNumber(1, 100, (range) => msg('fields.rankTop', range)).describe(
  'Only teams of this rank or better are ranked in public. Null ranks every team.',
);

/** `POST /api/events`. It also makes the divisions that the teams name, a Swiss stage for each, tables and awards. */
export const newEventSchema = z.strictObject({
  name: nameOf('event'),
  timeZone: timeZoneSchema.optional(),
  date: dateSchema.optional(),
  rankTop: rankTopSchema.nullable().optional(),
  teams: newTeamListSchema.default([]),
});
export type NewEvent = z.infer<typeof newEventSchema>;

export const eventSummarySchema = z.object({
  id: z.string(),
  slug: z.string(),
  name: z.string(),
  createdAt: z.number(),
  archived: z.boolean(),
});
export type EventSummary = z.infer<typeof eventSummarySchema>;

/** `GET /api/events`: the organizer's own, newest first. */
export const eventListSchema = z.object({
  events: z.array(eventSummarySchema.extend(eventGlanceSchema.shape)),
});
export type EventList = z.infer<typeof eventListSchema>;

/** Kept exactly as typed, since a space at either end is part of a network's name or password. */
const wifiSchema = z.strictObject({
  name: explained(z.string().min(1).max(32), msg('fields.wifiName')),
  password: explained(z.string().max(64), msg('fields.wifiPassword')).describe('Empty for an open network.'),
  hidden: z.boolean().optional().describe('The network does not announce its name.'),
});
export type Wifi = z.infer<typeof wifiSchema>;

/** A slip adds a path and a fragment, and is public, so the address has no query, fragment or password of its own. */
const siteAddressSchema = explained(
  z
    .url({ protocol: /^https?$/ })
    .regex(/^https?:\/\/[^\s\0/\\?#@]+(\/[^\s\0\\?#]*)?$/)
    .overwrite((address) => storable(address.endsWith('/') ? address : `${address}/`))
    .max(200),
  msg('fields.siteAddress'),
).describe('Where the static site is, which slips open. It is public, and is given a last slash.');

export const eventChangeSchema = z
  .strictObject({
    name: nameOf('event'),
    timeZone: timeZoneSchema,
    ...DETAIL_FIELDS,
    listed: z.boolean().describe('Unlisting gives the event a new, secret slug, and ends the old one.'),
    rankTop: rankTopSchema.nullable(),
    wifi: wifiSchema.nullable(),
    siteAddress: siteAddressSchema.nullable(),
    cardsAddress: explained(
      z
        .url({ protocol: /^https?$/ })
        .max(300)
        .overwrite(storable),
      msg('fields.cardsAddress'),
    ).describe('The origin that the table cards were last made for.'),
  })
  .partial();
export type EventChange = z.infer<typeof eventChangeSchema>;

/** `PATCH /api/events/{eventId}/divisions/{divisionId}`. A published match keeps the format that it began with. */
export const divisionChangeSchema = z
  .strictObject({
    name: nameOf('division'),
    format: playableFormatSchema,
    scoring: scoringSchema,
    ownClock: z.boolean(),
  })
  .partial();
export type DivisionChange = z.infer<typeof divisionChangeSchema>;

export const newDivisionSchema = z.strictObject({ name: nameOf('division') });
export type NewDivision = z.infer<typeof newDivisionSchema>;

/** `POST /api/events/{eventId}/tables` adds spare tables. `POST …/tables/{tableId}/code` replaces a table's code. */
export const newTablesSchema = z.strictObject({
  count: wholeNumber(1, 100, (range) => msg('fields.newTables', range)),
});
export type NewTables = z.infer<typeof newTablesSchema>;
