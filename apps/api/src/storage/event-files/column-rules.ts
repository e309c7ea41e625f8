// Validation for the values in an event file. Every column is checked against its type, and these have further rules.
import {
  absentSchema,
  accessNeedSchema,
  AWARD_KINDS,
  ceremonyStepSchema,
  DETAIL_FIELDS,
  contactsSchema,
  eventChangeSchema,
  explained,
  finalChoiceSchema,
  formatSchema,
  idSchema,
  LIMITS,
  MAX_ADDRESSES,
  nameSchema,
  newTeamSchema,
  originSchema,
  parseToFirstFault,
  phoneTestSchema,
  plannerSettingsSchema,
  pointsSchema,
  rankTopSchema,
  ratingSchema,
  REQUEST_KINDS,
  REQUEST_STATES,
  scoringSchema,
  seenRatingSchema,
  storedSheetSchema,
  sideSchema,
  storable,
  tieAnswerSchema,
} from '@plunge/contracts';
import { logoRefusal } from '@plunge/event';
import { msg } from '@plunge/i18n';
import { MAX_EARLIER_WEIGHT, STAGE_KINDS } from '@plunge/tournament';
import type { EntityMetadata } from 'typeorm';
import { z, type ZodType } from 'zod';
import { isReference } from '../entities/entities';

const LONGEST_TEXT = 100_000;
const LONGEST_SHEET = 4 * 2 ** 20;
const count = (most: number): ZodType => z.int().min(0).max(most);
const object = z.looseObject({});
const objects = z.array(object).max(10_000);
const teamIds = z.array(idSchema).max(LIMITS.teams);
const earlierIds = z.array(idSchema).max(LIMITS.earlierMeetings);
const ratings = z.object({ a: ratingSchema, b: ratingSchema });
const time = z.number().min(0).max(1e14);
/** Any tag, since the install that wrote the file may have had more catalogs. */
const language = z.string().regex(/^[a-z]{2,3}(-[A-Za-z0-9]{1,8}){0,3}$/);

/** A file's JSON is stored as it is, so no field of a contact may be left to its default. */
const contacts = z
  .array(z.strictObject({ name: z.string(), email: z.string(), phone: z.string() }))
  .refine((list) => contactsSchema.safeParse(list).success);

function sheetFault(content: string): 'longSheet' | 'notSheet' | undefined {
  try {
    const [fault] = parseToFirstFault(storedSheetSchema, JSON.parse(content)).faults ?? [];
    return fault && (fault.isTooLarge && fault.path.join() === 'entries' ? 'longSheet' : 'notSheet');
  } catch {
    return 'notSheet';
  }
}

const sheet = explained(
  z
    .string()
    .max(LONGEST_SHEET, { abort: true })
    .superRefine((content, context) => {
      const fault = sheetFault(content);
      if (fault === 'longSheet')
        context.addIssue({ code: 'too_big', origin: 'array', maximum: LIMITS.sheetEntries });
      else if (fault) context.addIssue({ code: 'custom' });
    }),
  ({ code, path }) =>
    msg(code === 'too_big' ? 'server.eventFile.longSheet' : 'server.eventFile.notSheet', { path }),
);

const result = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('played'), points: pointsSchema, games: objects.optional() }),
  z.object({ kind: z.literal('forfeit'), absent: absentSchema }),
  z.object({ kind: z.literal('void') }),
]);

/** By `table.column`, or by the column's name in any table. */
const RULES: Record<string, ZodType> = {
  name: nameSchema,
  title: nameSchema,
  schools: z.array(nameSchema).max(50),
  players: z.array(nameSchema).max(50),
  accessNeed: accessNeedSchema,
  cap: count(LIMITS.teams),
  format: formatSchema,
  result,
  teamIds,
  wave: count(LIMITS.teams),
  'events.slug': z.string().regex(/^[a-z0-9-]{1,64}$/),
  'events.timeZone': eventChangeSchema.shape.timeZone.unwrap(),
  ...Object.fromEntries(Object.entries(DETAIL_FIELDS).map(([name, rule]) => [`events.${name}`, rule])),
  'logos.base64': z.string().refine((text) => !logoRefusal(Buffer.from(text, 'base64'))),
  'events.cardsAddress': eventChangeSchema.shape.cardsAddress.unwrap(),
  'events.rankTop': rankTopSchema,
  'events.wifi': eventChangeSchema.shape.wifi.unwrap(),
  'events.siteAddress': eventChangeSchema.shape.siteAddress.unwrap(),
  'events.phoneTest': phoneTestSchema,
  'events.printLanguage': language,
  'projectors.language': language,
  'announcements.translations': z.record(language, z.string().max(LONGEST_TEXT)),
  'events.timetable': z.array(z.object({ at: time })).max(10_000),
  'events.planning': z.object({
    timeZone: eventChangeSchema.shape.timeZone.unwrap(),
    settings: plannerSettingsSchema.optional(),
  }),
  'divisions.scoring': scoringSchema,
  'stages.kind': z.enum(STAGE_KINDS),
  'stages.draw': z.object({
    seeds: teamIds,
    passedOver: teamIds,
    lineup: teamIds.optional(),
    pools: z.array(teamIds).max(LIMITS.teams).optional(),
  }),
  'stages.choices': z.object({ ties: z.array(tieAnswerSchema), admitted: teamIds }),
  'rounds.lineup': z.object({ seeds: teamIds, teams: teamIds }),
  'stages.roster': objects,
  'matches.slot': z.object({ id: z.string(), upper: sideSchema }),
  'stages.settings': z.object({
    name: nameSchema.optional(),
    plannedRounds: count(LIMITS.rounds).optional(),
    pools: count(LIMITS.teams).optional(),
  }),
  'teams.status': newTeamSchema.shape.status.unwrap(),
  // The timetable can move it to a year that could not be typed.
  'events.date': z.iso.date(),
  'teams.heldName': nameSchema,
  'teams.earlierOpponents': z
    .array(z.strictObject({ teamId: idSchema, weight: count(MAX_EARLIER_WEIGHT) }))
    .max(LIMITS.teams),
  'teams.qualifiedAs': z.strictObject({ eventId: idSchema, teamId: idSchema }),
  'events.meeting': z.strictObject({ earlierIds, lastDate: z.iso.date() }),
  'events.finalOf': idSchema,
  'events.finalChoice': finalChoiceSchema,
  'tables.earlierIds': earlierIds,
  'events.schoolCap': count(LIMITS.teams),
  'schools.contacts': contacts,
  'schools.language': language,
  'entries.kind': z.enum(['waitlist', ...REQUEST_KINDS]),
  'entries.state': z.enum(REQUEST_STATES),
  'entries.teamName': nameSchema,
  'tables.number': count(LIMITS.teams),
  'tables.addresses': z.array(originSchema).max(MAX_ADDRESSES),
  'tables.code': z.string().regex(/^[A-Z0-9]{4}-[A-Z0-9]{4}$/),
  'rounds.number': count(10_000),
  'rounds.clock': object,
  'rounds.earlierClocks': objects,
  'matches.ownClock': object,
  'matches.toss': sideSchema,
  'matches.progress': z.object({ points: pointsSchema, games: objects }),
  'matches.ratings': ratings,
  'matches.paperRatings': ratings,
  'matches.lowRatingsSeen': z.array(seenRatingSchema),
  'awards.kind': z.enum(AWARD_KINDS),
  'events.ceremony': ceremonyStepSchema,
  'matches.doubts': objects,
  'matches.formerSeats': objects,
  'matches.settled': z.object({ sheetId: idSchema.nullable(), lengths: z.record(z.string(), z.int()) }),
  'matches.submission': z.object({ sheetId: idSchema, length: count(LIMITS.sheetEntries) }),
  'sheets.content': sheet,
  // An undo writes whatever the journal says, so a journal is never taken from a file.
  'actions.changes': z.null(),
};

const TYPES: Record<string, ZodType> = {
  text: z.string().max(LONGEST_TEXT).overwrite(storable),
  integer: z.int().min(-1e9).max(1e9),
  boolean: z.boolean(),
  // Not translated: it is SQL.
  'double precision': time,
  'simple-json': z.union([object, z.array(z.unknown())]),
};

export function ruleFor({ tableName }: EntityMetadata, column: string, type: unknown): ZodType {
  return (
    RULES[`${tableName}.${column}`] ??
    RULES[column] ??
    (type === 'text' && isReference(tableName, column) ? idSchema : TYPES[String(type)]) ??
    z.never()
  );
}
