import { LANGUAGES, type Message } from '@plunge/i18n';
import { z } from 'zod';

/** Goes beside a field in English, so that a page can show the same text in its own language. */
export const messageSchema = z.object({
  key: z.string().describe("The text's key in the catalogs. Keys may change between releases."),
  values: z
    .record(z.string(), z.unknown())
    .optional()
    .describe("A value for each of the text's placeholders.") as z.ZodOptional<
    z.ZodType<NonNullable<Message['values']>, NonNullable<Message['values']>>
  >,
});

export const languageQuerySchema = z.object({
  language: z.enum(LANGUAGES).default('en').describe('The language of the text that is written.'),
});
export type LanguageQuery = z.infer<typeof languageQuerySchema>;
