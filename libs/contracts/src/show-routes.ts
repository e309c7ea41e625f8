// The routes of awards and ratings, and of what the room is shown and told.
import {
  approvalsSchema,
  awardChangeSchema,
  newAwardSchema,
  paperRatingsSchema,
  placesSchema,
  revealSchema,
  seenRatingSchema,
  spreadSchema,
  winnersSchema,
} from './awards';
import { ceremonyStepSchema } from './ceremony';
import { createdSchema } from './fields';
import { callChangeSchema, newAnnouncementSchema } from './floor';
import type { RouteTable } from './route';
import { newProjectorSchema, projectorChangeSchema, showChangeSchema } from './show';

export const SHOW_ROUTES = {
  'POST events/{eventId}/awards': {
    allow: 'organizer',
    summary: 'Add an award',
    body: newAwardSchema,
    answer: createdSchema,
  },
  'PATCH events/{eventId}/awards/{awardId}': {
    allow: 'organizer',
    summary: 'Rename an award',
    body: awardChangeSchema,
  },
  'DELETE events/{eventId}/awards/{awardId}': { allow: 'organizer', summary: 'Remove an award' },
  'PUT events/{eventId}/awards/places': {
    allow: 'organizer',
    summary: "Set how many of a division's places get an award",
    body: placesSchema,
  },
  'PUT events/{eventId}/awards/spread': {
    allow: 'organizer',
    summary: 'Keep place winners off the shortlists, or let them on',
    body: spreadSchema,
  },
  'PUT events/{eventId}/awards/{awardId}/winners': {
    allow: 'organizer',
    summary: "Choose an award's winners",
    body: winnersSchema,
  },
  'POST events/{eventId}/awards/reveal': {
    allow: 'organizer',
    summary: 'Show awards to the public, or hide them',
    body: revealSchema,
  },
  'PUT events/{eventId}/ceremony': {
    allow: 'organizer',
    summary: 'Go to a step of the ceremony',
    body: ceremonyStepSchema,
  },
  'DELETE events/{eventId}/ceremony': {
    allow: 'organizer',
    summary: 'Break off the ceremony, keeping hidden results hidden',
  },
  'POST events/{eventId}/ceremony/end': {
    allow: 'organizer',
    summary: 'End the ceremony, and show any hidden results',
  },
  'PATCH events/{eventId}/matches/{matchId}/ratings': {
    allow: 'organizer',
    summary: "Enter a match's ratings from paper",
    body: paperRatingsSchema,
  },
  'POST events/{eventId}/matches/{matchId}/ratings/seen': {
    allow: 'organizer',
    summary: 'Dismiss the alert about a very low rating',
    body: seenRatingSchema,
  },
  'PUT events/{eventId}/compliments': {
    allow: 'organizer',
    summary: 'Approve compliments for certificates',
    body: approvalsSchema,
  },

  'PATCH events/{eventId}/show': {
    allow: 'organizer',
    summary: "Hide or show results, and the Wi-Fi's password",
    body: showChangeSchema,
  },
  'POST events/{eventId}/projectors': {
    allow: 'organizer',
    summary: 'Name a projector',
    body: newProjectorSchema,
    answer: createdSchema,
  },
  'PATCH events/{eventId}/projectors/{projectorId}': {
    allow: 'organizer',
    summary: 'Steer a projector',
    body: projectorChangeSchema,
  },
  'DELETE events/{eventId}/projectors/{projectorId}': { allow: 'organizer', summary: 'Remove a projector' },
  'PATCH events/{eventId}/calls/{callId}': {
    allow: 'organizer',
    summary: 'Mark a call as seen or done',
    body: callChangeSchema,
  },
  'POST events/{eventId}/announcements': {
    allow: 'organizer',
    summary: 'Make an announcement',
    body: newAnnouncementSchema,
    answer: createdSchema,
  },
  'DELETE events/{eventId}/announcements/{announcementId}': {
    allow: 'organizer',
    summary: 'Take an announcement down',
  },
} satisfies RouteTable;
