// A class's or club's next meeting.
import { z } from 'zod';
import { dateSchema } from './details';
import { eventSummarySchema } from './events';
import { nameOf } from './fields';

/** `GET /api/events/{eventId}/next-meeting` changes nothing. */
export const meetingProposalSchema = z.object({
  name: z.string(),
  date: z.string(),
  finished: z.boolean().describe('Whether this meeting has been played to its end.'),
  later: eventSummarySchema.nullable().describe('The latest meeting that has followed this one.'),
});
export type MeetingProposal = z.infer<typeof meetingProposalSchema>;

/** `POST /api/events/{eventId}/next-meeting`. What is left out is as proposed. */
export const newMeetingSchema = z
  .strictObject({
    name: nameOf('event'),
    date: dateSchema,
    unfinished: z.boolean().describe('Moves the table codes even though this meeting is not finished.'),
  })
  .partial();
export type NewMeeting = z.infer<typeof newMeetingSchema>;
