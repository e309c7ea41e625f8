// Translates errors of the disk, SQLite and PostgreSQL into problems for the caller.
import type { Problem } from '@plunge/contracts';

export class Unreachable extends Error {
  readonly code = 'UNREACHABLE';

  constructor(cause: unknown) {
    super(`PostgreSQL cannot be reached (${causeOf(cause)}).`);
  }
}

/** An AggregateError from several connection attempts has a code but no message. */
export function causeOf(error: unknown): string {
  return (error as Error).message || codeOf(error);
}

export function codeOf(error: unknown): string {
  return String((error as NodeJS.ErrnoException | null)?.code ?? '');
}

export function isDuplicate(error: unknown): boolean {
  return /^(SQLITE_CONSTRAINT|23505$)/.test(codeOf(error));
}

const SAFE = 'Phones keep their scores, and will send them again by themselves.';

/** Temporary errors become "not-ready", on which a phone retries. Numeric codes are PostgreSQL's. */
const FAULTS: [codes: RegExp, problem: Problem][] = [
  [
    /^(SQLITE_FULL|ENOSPC|EDQUOT|53100)$/,
    {
      code: 'not-ready',
      message: `The server's disk is full, so that was not saved. Free some space there, then try again. ${SAFE}`,
    },
  ],
  [
    /^(SQLITE_IOERR|SQLITE_READONLY|EROFS$|25006$|58030$)/,
    {
      code: 'not-ready',
      message: `The server cannot write to its disk, which may be full or unplugged. See to that, then try again. ${SAFE}`,
    },
  ],
  [
    /^(EBUSY|EPERM)$/,
    {
      code: 'not-ready',
      message:
        'The server cannot get at one of its files. Another program may be holding it, such as a virus scanner or a sync program. Try again in a moment.',
    },
  ],
  [
    /^UNREACHABLE$/,
    {
      code: 'not-ready',
      message: `The server cannot reach its database just now. Try again in a moment. ${SAFE}`,
    },
  ],
  [
    /^(SQLITE_BUSY|40P01$|55P03$|57014$)/,
    { code: 'not-ready', message: 'The database was too busy, and nothing was changed. Try again.' },
  ],
  [
    /^(22003|22021|22P05|54000)$/,
    { code: 'bad-input', message: 'That holds a character or a number that the database cannot take.' },
  ],
];

export function storageProblem(error: unknown): Problem | undefined {
  return FAULTS.find(([codes]) => codes.test(codeOf(error)))?.[1];
}
