// A season's final.
import { msg } from '@plunge/i18n';
import { z } from 'zod';
import { dateSchema } from './details';
import { eventSummarySchema } from './events';
import { wholeNumber } from './faults';
import { idSchema, LIMITS, nameOf } from './fields';
import { messageSchema } from './message';

const teamIdsSchema = z.array(idSchema).max(LIMITS.teams);

/** Who goes to the final. A team is named by its id in any of the season's events. */
export const finalChoiceSchema = z.strictObject({
  from: z.enum(['events', 'season']).describe("The top of each event, or of the season's standings."),
  top: wholeNumber(1, LIMITS.teams, (range) => msg('finals.fault.top', range)).describe('In each division.'),
  declined: teamIdsSchema.describe('Teams whose place passes down.'),
  chosen: teamIdsSchema.describe('The teams that go, of those that are tied at a cut.'),
});
export type FinalChoice = z.infer<typeof finalChoiceSchema>;

/** What is left out is as it was last chosen. At first that is the top two of each event. */
export const finalChangeSchema = finalChoiceSchema.partial();
export type FinalChange = z.infer<typeof finalChangeSchema>;

const candidateSchema = z.object({
  id: z.string(),
  name: z.string(),
  schools: z.array(z.string()),
  rank: z.int(),
  status: z
    .enum(['qualified', 'tied', 'already', 'declined', 'next'])
    .describe('`tied` is tied at the cut and not chosen, and `already` has a place from an earlier event.'),
  atCut: z.boolean().describe('It is one of the teams that are tied at the cut.'),
});
export type FinalCandidate = z.infer<typeof candidateSchema>;

const listSchema = z.object({
  event: z.string().nullable().describe("The event's name, or null for the season's standings."),
  division: z.string(),
  divisionMessage: messageSchema.nullable(),
  teams: z.array(candidateSchema).describe('Best first, down to the next in line.'),
  tiedPlaces: z.int().describe('How many places the teams that are tied at the cut have between them.'),
  openPlaces: z.int().describe('How many of those the organizer has still to give.'),
});
export type FinalList = z.infer<typeof listSchema>;

/** `POST /api/seasons/{seasonId}/final/preview` changes nothing. */
export const finalPreviewSchema = z.object({
  choice: finalChoiceSchema,
  lists: z.array(listSchema),
  teamIds: z.array(z.string()).describe('The teams that go, in the order of their seeds.'),
  waitingFor: z.array(z.string()).describe('The events that do not count yet.'),
  othersEvents: z
    .array(z.string())
    .describe("Somebody else's events, which give no players, and no rank that they withhold."),
  final: eventSummarySchema.extend({ begun: z.boolean() }).nullable().describe('Null until it is made.'),
});
export type FinalPreview = z.infer<typeof finalPreviewSchema>;

/** `POST /api/seasons/{seasonId}/final`. The name and the date are used only when it is first made. */
export const newFinalSchema = finalChangeSchema.extend({
  name: nameOf('event').optional(),
  date: dateSchema.optional(),
  teamIds: teamIdsSchema.optional().describe("The preview's. It is refused if other teams would go by now."),
});
export type NewFinal = z.infer<typeof newFinalSchema>;
