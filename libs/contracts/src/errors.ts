import { z } from 'zod';
import { messageSchema } from './message';
import { readingSchema } from './reading';

/** Every error code, with its HTTP status. */
export const ERROR_STATUS = {
  'bad-input': 400,
  'bad-file': 400,
  'signed-out': 401,
  'wrong-password': 401,
  'wrong-link': 401,
  'wrong-code': 401,
  forbidden: 403,
  'not-found': 404,
  conflict: 409,
  'too-large': 413,
  'too-many-tries': 429,
  'server-fault': 500,
  'not-ready': 503,
} as const;
export type ErrorCode = keyof typeof ERROR_STATUS;

export const problemSchema = z.object({
  code: z.enum(Object.keys(ERROR_STATUS) as ErrorCode[]),
  message: z.string().describe('The cause, in English that can be shown as it is.'),
  ...messageSchema.partial().pick({ key: true, values: true }).shape,
  path: z
    .array(z.union([z.string(), z.int()]))
    .optional()
    .describe('The keys and indexes that lead to the first field at fault, in a body or a query.'),
  reading: readingSchema
    .optional()
    .describe('With a spreadsheet that saying which column is which may get through.'),
});
export type Problem = z.infer<typeof problemSchema>;
