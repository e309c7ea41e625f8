import { msg } from '@plunge/i18n';
import { TEAM_STATUSES } from '@plunge/tournament';
import { z } from 'zod';
import { accessNeedSchema } from './coach';
import { contactsSchema } from './contacts';
import { explained } from './faults';
import { LIMITS, nameOf, playersSchema, schoolsSchema } from './fields';
import { messageSchema } from './message';
import { encodingSchema, readingSchema } from './reading';

const statusSchema = z.enum(TEAM_STATUSES);

export const newTeamSchema = z.object({
  name: nameOf('team'),
  schools: schoolsSchema.default([]),
  division: z
    .union([z.string().trim().max(0, { abort: true }), nameOf('division')])
    .default('')
    .describe('By name. A new name makes a new division; none means the only division there is.'),
  players: playersSchema.default([]),
  status: statusSchema.default('expected'),
  coaches: contactsSchema.optional().describe('Added to the contacts of its school, if it has just one.'),
});
export type NewTeam = z.infer<typeof newTeamSchema>;

export const newTeamListSchema = explained(z.array(newTeamSchema).max(LIMITS.teams), ({ code }) =>
  code === 'too_big' ? msg('fields.tooManyTeams', { limit: LIMITS.teams }) : msg('fields.noTeams'),
);

/** `POST /api/events/{eventId}/teams`: all are added, or none. */
export const newTeamsSchema = z.strictObject({ teams: newTeamListSchema.min(1) });
export type NewTeams = z.infer<typeof newTeamsSchema>;

/** `PATCH /api/events/{eventId}/teams/{teamId}`. `DELETE` removes a team that has never been in a published round. */
export const teamChangeSchema = z
  .strictObject({
    name: nameOf('team'),
    schools: schoolsSchema,
    division: nameOf('division'),
    players: playersSchema,
    status: statusSchema,
    accessNeed: accessNeedSchema,
  })
  .partial();
export type TeamChange = z.infer<typeof teamChangeSchema>;

/** `school`, `class` and `division` are empty where the list gives none. */
export const studentSchema = z.object({
  name: z.string(),
  school: z.string(),
  class: z.string(),
  division: z.string(),
  row: z.int(),
});
export type Student = z.infer<typeof studentSchema>;

/** `POST /api/rosters` takes a file's bytes as `application/octet-stream`, and saves nothing. `?typed=true` lets the header row be missing. */
export const rosterPreviewSchema = z.object({
  teams: z.array(newTeamSchema.extend({ row: z.int() })),
  people: z
    .string()
    .optional()
    .describe('Why the list looks like people. It then gives no teams, unless `list` is "teams".'),
  peopleMessage: messageSchema.optional(),
  school: z.string().optional().describe("For a school's template. Give it to the roster update."),
  students: z.array(studentSchema).optional().describe('In place of teams, for a list of people.'),
  warnings: z.array(z.string()),
  warningsMessage: z.array(messageSchema).optional(),
  reading: readingSchema,
});
export type RosterPreview = z.infer<typeof rosterPreviewSchema>;

export const rosterQuerySchema = z.object({
  typed: z.stringbool().default(false),
  list: z
    .enum(['students', 'teams'])
    .optional()
    .describe('What the names in the list are, whatever they look like.'),
  encoding: encodingSchema,
  columns: z
    .string()
    .transform((list) => list.split(',').map((field) => field || null))
    .pipe(
      z
        .array(
          z
            .enum([
              'team',
              'school',
              'division',
              'players',
              'status',
              'student',
              'class',
              'coach',
              'email',
              'phone',
            ])
            .nullable(),
        )
        .max(256),
    )
    .optional()
    .describe('What each column holds, from the left, in place of what its header says: "team,,school".'),
});
export type RosterQuery = z.infer<typeof rosterQuerySchema>;
