import { z } from 'zod';
import { idSchema } from './fields';

export type Conduct = 'teamwork' | 'sportsmanship';
export type AwardKind = 'place' | Conduct;

/** `PUT /api/events/{eventId}/awards/{awardId}/winners`. Places follow the standings, and cannot be picked. */
export const winnersSchema = z.strictObject({ teamIds: z.array(idSchema).max(100) });
export type Winners = z.infer<typeof winnersSchema>;

/** `POST /api/events/{eventId}/awards/reveal` shows awards to the public, or hides them again. */
export const revealSchema = z.strictObject({
  awardIds: z.array(idSchema).min(1).max(1000),
  revealed: z.boolean(),
});
export type Reveal = z.infer<typeof revealSchema>;

export interface DeskAward {
  id: string;
  kind: AwardKind;
  title: string;
  /** Null for an award of the whole event. */
  divisionId: string | null;
  place: number | null;
  teamIds: string[];
  revealed: boolean;
}

export interface Candidate {
  teamId: string;
  average: number;
  ratings: { round: number; table: number | null; rating: number; compliment: string | null }[];
}

/** The topic `desk/{eventId}/awards`. */
export interface AwardsView {
  awards: DeskAward[];
  /** Every rated team that has not withdrawn, best first. */
  candidates: Record<Conduct, Candidate[]>;
}
