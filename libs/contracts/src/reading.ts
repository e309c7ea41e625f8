import { msg } from '@plunge/i18n';
import { z } from 'zod';
import { explained } from './faults';
import { messageSchema } from './message';

export const encodingSchema = explained(z.string().regex(/^[\w :.-]{1,40}$/), msg('fields.encoding'))
  .optional()
  .describe('The encoding of a text file, in place of the detected one: "macintosh", "windows-1252".');

/** How a spreadsheet was understood. A column with no field is ignored. */
export const readingSchema = z.object({
  format: z.string(),
  formatMessage: messageSchema.optional(),
  encoding: z.string().optional().describe('The one that text was read in. A workbook has none.'),
  headerRow: z.int().nullable(),
  columns: z.array(
    z.object({ header: z.string(), headerMessage: messageSchema.optional(), field: z.string().nullable() }),
  ),
});
export type Reading = z.infer<typeof readingSchema>;
