import { z } from 'zod';
import { idSchema } from './fields';
import type { PublicAward } from './public';

/**
 * `PUT /api/events/{eventId}/ceremony` goes to a step. It names the step and not a direction, so a repeat does nothing.
 * `DELETE` breaks the ceremony off. `POST …/ceremony/end` ends it, and shows any hidden results.
 */
export const ceremonyStepSchema = z.discriminatedUnion('show', [
  z.strictObject({ show: z.enum(['opening', 'closing']) }),
  z.strictObject({ show: z.enum(['title', 'winners']), awardId: idSchema }),
]);
export type CeremonyStep = z.infer<typeof ceremonyStepSchema>;

export interface DeskCeremony {
  /** The awards that have winners, in the order of their presenting. */
  awardIds: string[];
  /** Null while no ceremony runs. */
  step: CeremonyStep | null;
  back: CeremonyStep | null;
  next: CeremonyStep | null;
  resultsHidden: boolean;
}

/** What the room sees. An award has no winners until the step that shows them. */
export type PublicCeremony = { show: 'opening' | 'closing' } | { show: 'award'; award: PublicAward };
