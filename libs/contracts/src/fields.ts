import { MAX_ENTRIES } from '@plunge/scoresheet';
import { MAX_DIVISIONS, MAX_NAME_LENGTH, MAX_ROUNDS, MAX_TEAMS } from '@plunge/tournament';
import { z } from 'zod';
import { issueWords } from './issue-words';

export const LIMITS = {
  nameLength: MAX_NAME_LENGTH,
  teams: MAX_TEAMS,
  divisions: MAX_DIVISIONS,
  rounds: MAX_ROUNDS,
  /** A division can play two stages side by side. */
  roundsAtOnce: 2 * MAX_DIVISIONS,
  sheetEntries: MAX_ENTRIES,
  socketMessageBytes: 4096,
} as const;

/** Stops at the first fault, and says it in plain words. Listing every one that a few megabytes can hold would fill the heap. */
export function parseToFirstFault<Value>(
  schema: z.ZodType<Value>,
  value: unknown,
): z.ZodSafeParseResult<Value> {
  const context: z.core.ParseContextInternal<z.core.$ZodIssue> = { abortEarly: true, error: issueWords };
  return schema.safeParse(value, context);
}

/** Zod goes on through a list after a failed check, unless the check says otherwise. */
const final = (error: string): { error: string; abort: true } => ({ error, abort: true });

export const idSchema = z
  .string()
  .regex(/^[\w-]{1,64}$/, final('must be 1 to 64 letters, digits, "-" or "_"'));

/** Text as every database can store it: PostgreSQL has no NUL, and UTF-8 no half of a surrogate pair. */
export function storable(text: string): string {
  return text.replace(/[\0\p{Cs}]/gu, '\ufffd');
}

/** One line of someone's text. Spacing and Unicode form are evened out, so that it compares and stores alike everywhere. */
export function lineSchema(limit: number): z.ZodString {
  // Normalizing a run of accents takes quadratic time, so text that is far too long is refused as it is.
  const isHopeless = (text: string): boolean => text.length > 8 * limit;
  return z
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
    .min(1, final('must not be empty'))
    .refine(
      (text) => !isHopeless(text) && [...text].length <= limit,
      final(`must be ${limit} characters at most`),
    );
}

export const nameSchema = lineSchema(LIMITS.nameLength);

export const createdSchema = z.object({ id: z.string() });
export type Created = z.infer<typeof createdSchema>;
