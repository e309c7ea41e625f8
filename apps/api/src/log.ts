import pino from 'pino';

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
  { write: (line) => void process.stderr.write(line) },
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
