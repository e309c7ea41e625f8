import { z } from 'zod';

/** How a spreadsheet was understood. A column with no field is ignored. */
export const readingSchema = z.object({
  format: z.string(),
  headerRow: z.int().nullable(),
  columns: z.array(z.object({ header: z.string(), field: z.string().nullable() })),
});
export type Reading = z.infer<typeof readingSchema>;
