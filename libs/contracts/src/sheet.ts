import { msg } from '@plunge/i18n';
import { OUTCOMES, SIDES, type Move } from '@plunge/rules';
import type { Sheet } from '@plunge/scoresheet';
import { z } from 'zod';
import { ratingSchema } from './awards';
import { explained, wholeNumber } from './faults';
import { idSchema, LIMITS } from './fields';
import { formatSchema } from './format';

export const sideSchema = z.enum(SIDES);
export const outcomeSchema = z.enum(OUTCOMES);
const scoreSchema = wholeNumber(0, 10_000, (range) => msg('fields.points', range));
export const pointsSchema = z.object({ a: scoreSchema, b: scoreSchema });

// Any flat object passes. Whether it is a move of the game is for the rules to say, so that a wrong one is kept for review.
const moveSchema = z
  .object({ type: z.string().max(40) })
  .catchall(z.union([z.string().max(200), z.number(), z.boolean()])) as z.ZodType as z.ZodType<Move>;

const stamp = { id: idSchema, at: z.number().min(0).max(1e14), clock: z.number().optional() };

const amendment = { game: z.int().min(0), outcome: outcomeSchema, points: pointsSchema };

const entrySchema = z.discriminatedUnion('type', [
  z.object({
    ...stamp,
    type: z.literal('start'),
    ruleSet: z.string().max(100),
    first: sideSchema.optional(),
    deciding: z.boolean().optional(),
  }),
  z.object({ ...stamp, type: z.literal('move'), move: moveSchema }),
  z.object({ ...stamp, type: z.literal('end'), outcome: outcomeSchema, points: pointsSchema }),
  z.object({ ...stamp, type: z.literal('amend'), ...amendment }),
  z.object({ ...stamp, type: z.literal('amend-race'), ...amendment }),
  z.object({ ...stamp, type: z.literal('undo') }),
  z.object({ ...stamp, type: z.literal('submit'), selfScored: z.boolean().optional() }),
  z.object({
    ...stamp,
    type: z.literal('rate'),
    side: sideSchema,
    ...ratingSchema.shape,
  }),
  z.object({ ...stamp, type: z.literal('unrate'), rating: idSchema }),
  z.object({ ...stamp, type: z.literal('no-monitor') }),
  z.object({ ...stamp, type: z.literal('monitor') }),
]);

// A name's 120 characters can be two UTF-16 units each.
const teamSchema = z.object({ id: idSchema, name: z.string().max(2 * LIMITS.nameLength) });

export const sheetSchema = z.object({
  version: z.literal(1),
  id: idSchema,
  matchId: idSchema,
  generation: z.int().min(1).max(1_000_000),
  round: z.int().min(1).max(1000),
  teams: z.object({ a: teamSchema, b: teamSchema }),
  toss: sideSchema,
  format: formatSchema,
  entries: explained(
    z.array(entrySchema).max(LIMITS.sheetEntries),
    msg('public-refusals.sheetTooLong'),
  ).readonly(),
}) satisfies z.ZodType<Sheet>;

/** A sheet as the server keeps it. */
export const storedSheetSchema = sheetSchema.extend({
  scan: z
    .object({ tag: z.int().min(0), submits: z.int().min(1), ratingTaps: z.int().min(0), late: z.boolean() })
    .optional()
    .describe("Set on a sheet that was made from a result's code."),
}) satisfies z.ZodType<Sheet>;

/** A sheet as a phone sends it. It is checked whole at every tap, which a compiled schema does ten times as fast. */
export const sheetWithSecretSchema = z.compile(
  sheetSchema.extend({
    secret: explained(z.string().regex(/^[\w-]{16,64}$/), ({ path }) =>
      msg('fields.any.id', { path, min: 16 }),
    )
      .optional()
      .describe(
        'Random, and the same in every copy of the sheet. It is never sent back. Without one, a change to a submitted result waits in review.',
      ),
  }),
) satisfies z.ZodType<Sheet>;
