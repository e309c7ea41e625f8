import { createWriteStream } from 'node:fs';
import pino from 'pino';

/** A click in the text of a Windows terminal pauses it, and `process.stderr` would pause the whole server with it. */
const output: NodeJS.WritableStream =
  process.platform === 'win32' && process.stderr.isTTY
    ? createWriteStream('', { fd: 2, autoClose: false }).on('error', () => undefined)
    : process.stderr;

/**
 * Lines of JSON on standard error. Nothing that a user typed goes in: no body, and no path, which can hold a table's
 * code or a team's id, but only its route.
 */
export const log = pino(
  {
    level: 'warn',
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (level) => ({ level }) },
  },
  { write: (line) => void output.write(line) },
);

/** What may be logged of an error. A query's values are left out, and so is the message of a parser, which quotes its input. */
export function traceOf(error: unknown): { error: string; code?: string; stack?: string[] } {
  if (typeof error !== 'object' || error === null) return { error: typeof error };
  const { name, message, code, stack } = error as NodeJS.ErrnoException;
  return {
    error: name === 'SyntaxError' ? name : `${name}: ${message}`,
    code,
    stack: stack?.match(/(?<=^ {4}at ).*/gm) ?? undefined,
  };
}
