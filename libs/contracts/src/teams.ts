import { TEAM_STATUSES } from '@plunge/tournament';
import { z } from 'zod';
import { LIMITS, nameSchema } from './fields';
import { encodingSchema, readingSchema } from './reading';

const statusSchema = z.enum(TEAM_STATUSES);
const namesSchema = z.array(nameSchema).max(50);

export const newTeamSchema = z.object({
  name: nameSchema,
  schools: namesSchema.default([]),
  division: z
    .union(
      [z.string().trim().max(0, { abort: true }), nameSchema],
      `must be a name of ${LIMITS.nameLength} characters at most`,
    )
    .default('')
    .describe('By name. A new name makes a new division; none means the only division there is.'),
  players: namesSchema.default([]),
  status: statusSchema.default('expected'),
});
export type NewTeam = z.infer<typeof newTeamSchema>;

export const newTeamListSchema = z.array(newTeamSchema).max(LIMITS.teams, 'must be 5,000 at most');

/** `POST /api/events/{eventId}/teams`: all are added, or none. */
export const newTeamsSchema = z.strictObject({ teams: newTeamListSchema.min(1, 'needs at least one team') });
export type NewTeams = z.infer<typeof newTeamsSchema>;

/** `PATCH /api/events/{eventId}/teams/{teamId}`. `DELETE` removes a team that has never been in a published round. */
export const teamChangeSchema = z
  .strictObject({
    name: nameSchema,
    schools: namesSchema,
    division: nameSchema,
    players: namesSchema,
    status: statusSchema,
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
  students: z.array(studentSchema).optional().describe('In place of teams, for a list of people.'),
  warnings: z.array(z.string()),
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
        .array(z.enum(['team', 'school', 'division', 'players', 'status', 'student', 'class']).nullable())
        .max(256),
    )
    .optional()
    .describe('What each column holds, from the left, in place of what its header says: "team,,school".'),
});
export type RosterQuery = z.infer<typeof rosterQuerySchema>;
