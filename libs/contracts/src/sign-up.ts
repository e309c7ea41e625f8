// The desk's side of sign-up: schools and their links, the deadline and caps, the waitlist, and coaches' requests.
import { LANGUAGES, msg, type Language, type Message } from '@plunge/i18n';
import { z } from 'zod';
import type { CoachRequest, EntryFields, WaitsFor } from './coach';
import { contactsSchema, type Contact } from './contacts';
import { explained, wholeNumber } from './faults';
import { idSchema, LIMITS, nameOf, nameSchema } from './fields';
import { messageSchema } from './message';
import { encodingSchema } from './reading';

const capSchema = wholeNumber(0, LIMITS.teams, (range) => msg('fields.cap', range)).nullable();
const languageSchema = z.enum(LANGUAGES).nullable().describe('For the message that carries its link.');

export const newSchoolSchema = z.strictObject({
  name: nameOf('school'),
  contacts: contactsSchema.optional(),
  language: languageSchema.optional(),
});
export type NewSchool = z.infer<typeof newSchoolSchema>;

export const newSchoolsSchema = z.strictObject({
  schools: explained(
    z.array(newSchoolSchema).min(1).max(LIMITS.schoolsAtOnce),
    msg('fields.schoolList', { limit: LIMITS.schoolsAtOnce }),
  ).describe('A school that the event has already gains the contacts, and keeps its link.'),
});
export type NewSchools = z.infer<typeof newSchoolsSchema>;

export const schoolListQuerySchema = z.object({
  typed: z.stringbool().default(false).describe('It is pasted text, in UTF-8.'),
  encoding: encodingSchema,
});
export type SchoolListQuery = z.infer<typeof schoolListQuerySchema>;

export const schoolListPreviewSchema = z.object({
  schools: z.array(z.object({ name: z.string(), contacts: contactsSchema, row: z.int() })),
  warnings: z.array(z.string()),
  warningsMessage: z.array(messageSchema).optional(),
});
export type SchoolListPreview = z.infer<typeof schoolListPreviewSchema>;

export const schoolChangeSchema = z
  .strictObject({
    name: nameOf('school').describe('Its teams and monitors follow.'),
    contacts: contactsSchema,
    language: languageSchema,
    cap: capSchema.describe("In place of the event's `schoolCap`. Null goes back to that."),
  })
  .partial();
export type SchoolChange = z.infer<typeof schoolChangeSchema>;

const tokenSchema = z.string().describe('Given only this once. The link is `/coach#` and this.');

export const schoolLinkSchema = z.object({ id: z.string().describe("The school's."), token: tokenSchema });
export type SchoolLink = z.infer<typeof schoolLinkSchema>;

const markSchema = z.string().describe('It tells a link from the one that replaces it, and opens nothing.');

export const markedLinkSchema = schoolLinkSchema.extend({ mark: markSchema });
export type MarkedLink = z.infer<typeof markedLinkSchema>;

export const addedSchoolsSchema = z.object({
  schools: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      token: tokenSchema.nullable().describe('Null for a school that had a link already.'),
      mark: markSchema.nullable(),
    }),
  ),
});
export type AddedSchools = z.infer<typeof addedSchoolsSchema>;

export const linkedSchoolsSchema = z.object({ schoolIds: z.array(z.string()), marks: z.array(markSchema) });
export type LinkedSchools = z.infer<typeof linkedSchoolsSchema>;

export const templateQuerySchema = z.object({ format: z.enum(['csv', 'xlsx']).default('xlsx') });
export type TemplateQuery = z.infer<typeof templateQuerySchema>;

/** Caps bind coaches, and not the desk. Null means none. */
export const signUpChangeSchema = z
  .strictObject({
    deadline: explained(z.number().min(0).max(1e14), msg('fields.deadline'))
      .nullable()
      .describe("Milliseconds since 1970. From then on, a coach's change is a request."),
    schoolCap: capSchema.describe('How many teams each school may enter.'),
    divisionCaps: z
      .array(z.strictObject({ divisionId: idSchema, cap: capSchema }))
      .max(LIMITS.divisions)
      .describe('A division that is not listed keeps its cap.'),
  })
  .partial();
export type SignUpChange = z.infer<typeof signUpChangeSchema>;

export const teamListPublicationSchema = z.strictObject({
  names: z
    .array(nameSchema)
    .max(LIMITS.teams)
    .optional()
    .describe('The held names that the organizer has read. Any other stays held. By default, all of them.'),
});
export type TeamListPublication = z.infer<typeof teamListPublicationSchema>;

export const requestAnswerSchema = z.strictObject({ accept: z.boolean() });
export type RequestAnswer = z.infer<typeof requestAnswerSchema>;

export const seenChangesSchema = z.strictObject({
  number: z.int().min(0).max(2e9).describe('That of the latest change that the organizer was shown.'),
});
export type SeenChanges = z.infer<typeof seenChangesSchema>;

/** What coaches have done since the organizer last looked, newest first. Each is an action of the history. */
export const signUpChangesSchema = z.object({
  changes: z.array(
    z.object({
      id: z.string(),
      number: z.int(),
      at: z.number(),
      school: z.string(),
      summary: z.string(),
      summaryMessage: messageSchema.nullish(),
      undone: z.boolean(),
    }),
  ),
  more: z.boolean(),
});
export type SignUpChanges = z.infer<typeof signUpChangesSchema>;

export interface DeskSchool {
  id: string;
  name: string;
  contacts: Contact[];
  language: Language | null;
  /** Its own cap, if it has one. */
  cap: number | null;
  /** When its coach last changed or confirmed anything. Null for one who has not answered. */
  answeredAt: number | null;
  /** Its coach has changed something since the organizer last looked. */
  changed: boolean;
  /** Its teams that have not withdrawn. */
  teamIds: string[];
  players: number;
  waitlisted: number;
  monitors: number;
}

export interface WaitlistedTeam extends EntryFields {
  id: string;
  schoolId: string;
  at: number;
  waitsFor: WaitsFor;
}

export interface DeskRequest extends Omit<CoachRequest, 'state'> {
  schoolId: string;
  /** The team as it is now. Null for a request to add one. */
  current: EntryFields | null;
  /** The team has been changed since the coach asked. Accepting replaces only the fields that the request names. */
  changedSince: boolean;
  /** The cap that accepting it would go over. */
  overCap: 'school' | 'division' | null;
  namedAfterPlayer: boolean;
}

/** The topic `desk/{eventId}/sign-up`. `GET …/school-links` says which schools have a link. */
export interface SignUpView {
  deadline: number | null;
  schoolCap: number | null;
  /** A round has been published, so the waitlist has stopped and every change is a request. */
  started: boolean;
  /** In order of name. */
  schools: DeskSchool[];
  divisions: {
    id: string;
    name: string;
    nameMessage?: Message;
    cap: number | null;
    teams: number;
    waitlisted: number;
  }[];
  /** First in line first. */
  waitlist: WaitlistedTeam[];
  /** Those still to be answered, oldest first. */
  requests: DeskRequest[];
  /** The teams whose names a coach typed, and that are not public yet. */
  held: { id: string; name: string; namedAfterPlayer: boolean }[];
  /** The number of a coach's latest action, and of the last that was marked as seen. `GET …/sign-up/changes` lists those between. */
  lastChange: number;
  seen: number;
  totals: {
    teams: number;
    players: number;
    monitors: number;
    /** For every match at once. Each needs a card set. */
    tablesNeeded: number;
    /** Null where there is no limit, or the planner was given none. */
    tables: number | null;
    cardSets: number | null;
  };
}
