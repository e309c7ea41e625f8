import { msg } from '@plunge/i18n';
import { findRuleSet, RULING_CHOICES, type MatchFormat } from '@plunge/rules';
import { TIEBREAKS, type Scoring } from '@plunge/tournament';
import { z } from 'zod';
import { explained, wholeNumber } from './faults';

/** The shape alone: a sheet that names a game we do not know is still stored, and goes to review. */
export const formatSchema = z.object({
  rotation: z.array(z.string().max(100)).max(50).readonly(),
  ending: z.discriminatedUnion('kind', [
    z.object({
      kind: z.literal('timed'),
      minutes: wholeNumber(1, 180, (range) => msg('fields.matchMinutes', range)),
    }),
    z.object({
      kind: z.literal('race'),
      target: wholeNumber(10, 1000, (range) => msg('fields.target', range)),
    }),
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

const gameSchema = explained(
  z.string().refine((id) => findRuleSet(id) !== undefined),
  ({ path }) => msg('fields.any.game', { path }),
);

export const playableFormatSchema = formatSchema.omit({ needsWinner: true }).extend({
  rotation: explained(z.array(gameSchema).min(1).max(50), msg('fields.games')).readonly(),
});

export const scoringSchema = z.strictObject({
  bye: explained(z.union([z.literal('typical'), z.int().min(0).max(1000)]), msg('fields.byePoints')),
  missedRounds: z.enum(['draw', 'zero']),
  tiebreaks: explained(
    z
      .array(z.enum(TIEBREAKS))
      .min(1)
      .refine((list) => new Set(list).size === list.length),
    msg('fields.tiebreaks'),
  ).readonly(),
}) satisfies z.ZodType<Scoring>;
