import { z } from 'zod';

export const LIMITS = {
  nameLength: 120,
  teams: 5000,
  rounds: 100,
  sheetEntries: 2000,
  socketMessageBytes: 4096,
} as const;

export const idSchema = z.string().regex(/^[\w-]{1,64}$/, 'must be 1 to 64 letters, digits, "-" or "_"');

/** One line of someone's text. Spacing and Unicode form are evened out, so that it compares and stores alike everywhere. */
export function lineSchema(limit: number): z.ZodString {
  return z
    .string()
    .overwrite((text) =>
      text
        .normalize('NFC')
        .replace(/[\s\p{Cc}]+/gu, ' ')
        .trim(),
    )
    .min(1, 'must not be empty')
    .refine((text) => [...text].length <= limit, `must be ${limit} characters at most`);
}

export const nameSchema = lineSchema(LIMITS.nameLength);

export const createdSchema = z.object({ id: z.string() });
export type Created = z.infer<typeof createdSchema>;
