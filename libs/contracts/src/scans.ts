import { z } from 'zod';
import { pointsSchema, sideSchema } from './sheet';

/** `POST /api/events/{eventId}/scans`: a result that was read or typed from a phone's screen. */
export const scanSchema = z.strictObject({
  code: z.string().max(4000).describe("The text of the phone's QR code, or the short code under it."),
});
export type Scan = z.infer<typeof scanSchema>;

export const scanReceiptSchema = z.object({
  status: z
    .enum(['counted', 'rated', 'repeat', 'review', 'overruled'])
    .describe(
      '`counted`: the match has its result now. `rated`: it had it, and has new ratings. `repeat`: nothing is new. `review`: it is stored, and the match is in review. `overruled`: a ruling or later play stands in its place.',
    ),
  matchId: z.string(),
  round: z.int(),
  table: z.int(),
  teams: z.object({ a: z.string(), b: z.string() }),
  points: pointsSchema.describe('As the code has them.'),
  decider: sideSchema.optional(),
  lacksRatings: z.boolean().describe('A monitor kept the score, and has not given all four ratings.'),
});
export type ScanReceipt = z.infer<typeof scanReceiptSchema>;
