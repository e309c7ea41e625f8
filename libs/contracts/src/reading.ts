import { z } from 'zod';

export const encodingSchema = z
  .string()
  .regex(/^[\w :.-]{1,40}$/, 'must be the name of an encoding, such as UTF-8')
  .optional()
  .describe('The encoding of a text file, in place of the detected one: "macintosh", "windows-1252".');

/** How a spreadsheet was understood. A column with no field is ignored. */
export const readingSchema = z.object({
  format: z.string(),
  encoding: z.string().optional().describe('The one that text was read in. A workbook has none.'),
  headerRow: z.int().nullable(),
  columns: z.array(z.object({ header: z.string(), field: z.string().nullable() })),
});
export type Reading = z.infer<typeof readingSchema>;
