import { z } from 'zod';

export const tapRequestSchema = z.strictObject({
  finish: z
    .boolean()
    .optional()
    .describe("Plays each started match to its end, at a real phone's table too."),
});
export type TapRequest = z.infer<typeof tapRequestSchema>;

export const tapReportSchema = z.object({
  leftToPhones: z
    .array(z.int())
    .describe('The numbers of the tables whose started match a real phone scores.'),
});
export type TapReport = z.infer<typeof tapReportSchema>;
