// The routes of sign-up: the desk's, and those of a school's link.
import {
  coachCheckInSchema,
  coachOutcomeSchema,
  coachTeamChangeSchema,
  coachTeamSchema,
  coachViewSchema,
  volunteerSchema,
} from './coach';
import { packetListSchema } from './packets';
import { createdSchema } from './fields';
import type { EventRouteTable, RouteTable } from './route';
import {
  addedSchoolsSchema,
  linkedSchoolsSchema,
  markedLinkSchema,
  newSchoolSchema,
  newSchoolsSchema,
  requestAnswerSchema,
  schoolChangeSchema,
  schoolLinkSchema,
  seenChangesSchema,
  signUpChangeSchema,
  signUpChangesSchema,
  teamListPublicationSchema,
  templateQuerySchema,
} from './sign-up';
import { rosterPreviewSchema, rosterQuerySchema } from './teams';

export const SIGN_UP_ROUTES = {
  'POST ~/schools': {
    summary: 'Add a school and make its link, or make the link of a listed school that has none',
    body: newSchoolSchema,
    answer: schoolLinkSchema,
  },
  'POST ~/schools/list': {
    summary: 'Add many schools with their contacts, and make a link for each that has none',
    body: newSchoolsSchema,
    answer: addedSchoolsSchema,
  },
  'PATCH ~/schools/{schoolId}': {
    summary: "Change a school's name, contacts, language or cap",
    body: schoolChangeSchema,
  },
  'DELETE ~/schools/{schoolId}': { summary: 'Remove a school that has no teams, and end its link for good' },
  'GET ~/school-links': { summary: 'The schools that have a link', answer: linkedSchoolsSchema },
  'POST ~/schools/{schoolId}/link': {
    summary: "Make a school's link, and end the one before",
    answer: markedLinkSchema,
  },
  'DELETE ~/schools/{schoolId}/link': { summary: "End a school's link for good" },
  'GET ~/schools/{schoolId}/template': {
    summary: "A spreadsheet for a school's teams, which the roster update takes back",
    query: templateQuerySchema,
    answer: 'application/octet-stream',
  },

  'PATCH ~/sign-up': { summary: 'Set the deadline and the caps', body: signUpChangeSchema },
  'GET ~/sign-up/changes': {
    summary: 'What coaches have done since the organizer last looked',
    answer: signUpChangesSchema,
  },
  'PUT ~/sign-up/seen': { summary: "Mark coaches' changes as seen", body: seenChangesSchema },
  'POST ~/sign-up/publish': {
    summary: 'Make the team names that coaches typed public',
    body: teamListPublicationSchema,
  },
  'POST ~/waitlist/{entryId}/admit': { summary: 'Enter a waitlisted team, whatever the caps' },
  'DELETE ~/waitlist/{entryId}': { summary: 'Take a team off the waitlist' },
  'POST ~/requests/{requestId}/answer': {
    summary: "Accept or decline a coach's request",
    body: requestAnswerSchema,
  },
} satisfies EventRouteTable;

export const COACH_ROUTES = {
  'GET coach': { allow: 'coach', summary: "The school's entry", answer: coachViewSchema },
  'GET coach/packet': {
    allow: 'coach',
    summary: "The school's packet, in a list that is empty until it has played",
    answer: packetListSchema,
  },
  'POST coach/teams': {
    allow: 'coach',
    summary: 'Enter a team. Sending the same team again adds nothing',
    body: coachTeamSchema,
    answer: coachOutcomeSchema,
  },
  'PATCH coach/teams/{teamId}': {
    allow: 'coach',
    summary: 'Change a team, or one on the waitlist',
    body: coachTeamChangeSchema,
    answer: coachOutcomeSchema,
  },
  'DELETE coach/teams/{teamId}': {
    allow: 'coach',
    summary: 'Withdraw a team, or take one off the waitlist',
    answer: coachOutcomeSchema,
  },
  'DELETE coach/requests/{requestId}': {
    allow: 'coach',
    summary: 'Cancel a request, or clear one that was answered',
  },
  'POST coach/confirm': {
    allow: 'coach',
    summary: 'Say that the entry is right as it is, even with no teams',
  },
  'POST coach/check-in': { allow: 'coach', summary: "Check the school's teams in", body: coachCheckInSchema },
  'POST coach/monitors': {
    allow: 'coach',
    summary: 'Name a volunteer monitor',
    body: volunteerSchema,
    answer: createdSchema,
  },
  'DELETE coach/monitors/{monitorId}': { allow: 'coach', summary: 'Remove a volunteer monitor' },
  'POST coach/class-list': {
    allow: 'coach',
    summary: 'Show how a pasted class list is read, and save nothing',
    body: 'application/octet-stream',
    query: rosterQuerySchema,
    answer: rosterPreviewSchema,
  },
} satisfies RouteTable;
