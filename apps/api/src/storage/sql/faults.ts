// Translates errors of the disk, SQLite and PostgreSQL into problems for the caller.
import type { Problem } from '@plunge/contracts';
import { Refusal } from '@plunge/event';
import { msg, type Message } from '@plunge/i18n';

export class Unreachable extends Error {
  readonly code = 'UNREACHABLE';

  constructor(cause: unknown) {
    // Not translated: it is for the log and the command line. A caller is told by its code.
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

const notReady = (said: Message): Problem => new Refusal('not-ready', said).problem;
const phones = msg('public-refusals.storage.phones');

/** Temporary errors become "not-ready", on which a phone retries. Numeric codes are PostgreSQL's. */
const FAULTS: [codes: RegExp, problem: Problem][] = [
  [/^(SQLITE_FULL|ENOSPC|EDQUOT|53100)$/, notReady(msg('public-refusals.storage.full', { phones }))],
  [
    /^(SQLITE_IOERR|SQLITE_CANTOPEN|SQLITE_READONLY|EROFS$|25006$|58030$)/,
    notReady(msg('public-refusals.storage.unwritable', { phones })),
  ],
  [/^(EBUSY|EPERM)$/, notReady(msg('public-refusals.storage.held'))],
  [/^UNREACHABLE$/, notReady(msg('public-refusals.storage.unreachable', { phones }))],
  [/^(SQLITE_BUSY|40P01$|55P03$|57014$)/, notReady(msg('public-refusals.storage.busy'))],
  [/^(22003|22021|22P05|54000)$/, new Refusal('bad-input', msg('server.unstorable')).problem],
];

export function storageProblem(error: unknown): Problem | undefined {
  return FAULTS.find(([codes]) => codes.test(codeOf(error)))?.[1];
}
