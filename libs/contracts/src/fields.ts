import { type Message, msg } from '@plunge/i18n';
import { MAX_ENTRIES } from '@plunge/scoresheet';
import { MAX_DIVISIONS, MAX_NAME_LENGTH, MAX_ROUNDS, MAX_TEAMS } from '@plunge/tournament';
import { z } from 'zod';
import { explained, wholeNumber } from './faults';

export const LIMITS = {
  nameLength: MAX_NAME_LENGTH,
  teams: MAX_TEAMS,
  divisions: MAX_DIVISIONS,
  rounds: MAX_ROUNDS,
  /** A division can play two stages side by side. */
  roundsAtOnce: 2 * MAX_DIVISIONS,
  /** How many meetings back a late sheet can reach. */
  earlierMeetings: 1000,
  schools: MAX_TEAMS,
  schoolsAtOnce: 500,
  contacts: 10,
  accessNeedLength: 280,
  /** What one school's link can add. Its teams include those on the waitlist. */
  coachTeams: 100,
  coachRequests: 50,
  coachMonitors: 30,
  coachBodyBytes: 64 * 1024,
  coachWritesAMinute: 120,
  /** In all, until the link is replaced. */
  coachWrites: 2000,
  sheetEntries: MAX_ENTRIES,
  socketMessageBytes: 4096,
} as const;

/** Zod goes on through a list after a failed check, unless the check says otherwise. */
const FINAL = { abort: true };

export const idSchema = explained(z.string().regex(/^[\w-]{1,64}$/, FINAL), ({ path }) =>
  msg('fields.any.id', { path, min: 1 }),
);

/** Text as every database can store it: PostgreSQL has no NUL, and UTF-8 no half of a surrogate pair. */
export function storable(text: string): string {
  return text.replace(/[\0\p{Cs}]/gu, '\ufffd');
}

/** One line of someone's text. Spacing and Unicode form are evened out, so that it compares and stores alike everywhere. */
export function lineSchema(limit: number, say?: (values: { limit: number }) => Message): z.ZodString {
  return lineOrBlank(limit, say).min(1, FINAL);
}

export function lineOrBlank(limit: number, say?: (values: { limit: number }) => Message): z.ZodString {
  // Normalizing a run of accents takes quadratic time, so text that is far too long is refused as it is.
  const isHopeless = (text: string): boolean => text.length > 8 * limit;
  const line = z
    .string()
    .overwrite((text) =>
      isHopeless(text)
        ? text
        : storable(
            text
              .normalize('NFC')
              .replace(/[\s\p{Cc}]+/gu, ' ')
              .trim(),
          ),
    )
    .refine((text) => !isHopeless(text) && [...text].length <= limit, FINAL);
  return explained(line, ({ path }) => say?.({ limit }) ?? msg('fields.any.line', { path, limit }));
}

export const nameSchema = lineSchema(LIMITS.nameLength);

type Named =
  'organizer' | 'event' | 'division' | 'team' | 'school' | 'player' | 'monitor' | 'stage' | 'projector';

/** A name that a person fills in, with the sentence for that field. */
export function nameOf(what: Named): z.ZodString {
  return lineSchema(LIMITS.nameLength, (values) => msg(`fields.name.${what}`, values));
}

const MAX_NAMES = 50;
export const schoolsSchema = explained(
  z.array(nameOf('school')).max(MAX_NAMES),
  msg('fields.tooManySchools', { limit: MAX_NAMES }),
);
export const playersSchema = explained(
  z.array(nameOf('player')).max(MAX_NAMES),
  msg('fields.tooManyPlayers', { limit: MAX_NAMES }),
);

export const reasonSchema = lineSchema(280, (values) => msg('fields.reason', values));
export const roundCountSchema = wholeNumber(1, LIMITS.rounds, (range) => msg('fields.rounds', range));
export const roundNumberSchema = wholeNumber(1, 1000, (range) => msg('fields.round', range));

export const createdSchema = z.object({ id: z.string() });
export type Created = z.infer<typeof createdSchema>;
