import { findRuleSet, RULING_CHOICES, type MatchFormat } from '@plunge/rules';
import { TIEBREAKS, type Scoring } from '@plunge/tournament';
import { z } from 'zod';

/** The shape alone: a sheet that names a game we do not know is still stored, and goes to review. */
export const formatSchema = z.object({
  rotation: z.array(z.string().max(100)).max(50).readonly(),
  ending: z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('timed'), minutes: z.int().min(1).max(180) }),
    z.object({ kind: z.literal('race'), target: z.int().min(10).max(1000) }),
  ]),
  needsWinner: z.boolean().optional(),
  rulings: z.object({
    timeOut: z.enum(RULING_CHOICES.timeOut),
    firstAfterTie: z.enum(RULING_CHOICES.firstAfterTie),
    bothReachTarget: z.enum(RULING_CHOICES.bothReachTarget),
    levelMatch: z.enum(RULING_CHOICES.levelMatch),
    bothCall: z.enum(RULING_CHOICES.bothCall),
    twoTermNumbers: z.enum(RULING_CHOICES.twoTermNumbers),
    period: z.enum(RULING_CHOICES.period),
  }),
}) satisfies z.ZodType<MatchFormat>;

export const playableFormatSchema = formatSchema.omit({ needsWinner: true }).extend({
  rotation: z
    .array(z.string().refine((id) => findRuleSet(id) !== undefined, 'is not a game that the console knows'))
    .min(1, 'needs at least one game')
    .max(50)
    .readonly(),
});

export const scoringSchema = z.strictObject({
  bye: z.union([z.literal('typical'), z.int().min(0).max(1000)]),
  missedRounds: z.enum(['draw', 'zero']),
  tiebreaks: z
    .array(z.enum(TIEBREAKS))
    .min(1, 'needs at least one way to rank teams')
    .refine((list) => new Set(list).size === list.length, 'names one of them twice')
    .readonly(),
}) satisfies z.ZodType<Scoring>;
