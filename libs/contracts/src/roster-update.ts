// Many teams in one step. All routes are below /api/events/{eventId}.
import { z } from 'zod';
import { idSchema, LIMITS, nameOf } from './fields';
import { messageSchema } from './message';
import { newTeamListSchema } from './teams';

/** `POST …/roster` brings the event's teams into line with a list. `POST …/roster/preview` saves nothing. */
export const rosterUpdateSchema = z.strictObject({
  teams: newTeamListSchema
    .min(1)
    .describe(
      'Matched by name. Schools or players stay as they are if no listed team has any, and so do an empty division and the status "expected".',
    ),
  division: nameOf('division')
    .optional()
    .describe('For new teams that name none. By default, the first division.'),
  school: nameOf('school')
    .optional()
    .describe("The list is this school's alone. No other team is changed, or counts as missing."),
  missing: z
    .enum(['keep', 'remove'])
    .default('keep')
    .describe('For teams that are not listed. "remove" withdraws one that has been in a published round.'),
  previewKey: z
    .string()
    .max(64)
    .optional()
    .describe("A preview's key. Nothing is saved if the update would now do something else."),
});
export type RosterUpdate = z.infer<typeof rosterUpdateSchema>;

const fieldChangeSchema = z.object({
  field: z.enum(['name', 'schools', 'division', 'players', 'status']),
  from: z.array(z.string()),
  to: z.array(z.string()),
});
export type FieldChange = z.infer<typeof fieldChangeSchema>;

export const rosterChangesSchema = z.object({
  teams: z
    .array(
      z.object({
        name: z.string(),
        outcome: z.enum(['new', 'changed', 'same']),
        division: z.string().describe('The one that it will be in.'),
        divisionMessage: messageSchema.optional(),
        changes: z.array(fieldChangeSchema),
        notes: z.array(z.string()).describe('Where the list is not followed, and why.'),
        notesMessage: z.array(messageSchema).optional(),
      }),
    )
    .describe('In the order of the list.'),
  missing: z.array(z.object({ name: z.string(), outcome: z.enum(['kept', 'removed', 'withdrawn']) })),
  effects: z.array(z.string()).describe('On divisions, drafts and matches.'),
  effectsMessage: z.array(messageSchema).optional(),
  key: z.string(),
});
export type RosterChanges = z.infer<typeof rosterChangesSchema>;

/** `POST …/teams/remove`: all of them, or none. */
export const chosenTeamsSchema = z.strictObject({ teamIds: z.array(idSchema).min(1).max(LIMITS.teams) });
export type ChosenTeams = z.infer<typeof chosenTeamsSchema>;

/** `POST …/teams/move`: all of them, or none. */
export const teamsMoveSchema = chosenTeamsSchema.extend({
  division: nameOf('division').describe('By name. A new name makes a new division.'),
});
export type TeamsMove = z.infer<typeof teamsMoveSchema>;
