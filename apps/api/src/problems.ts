import { HttpException } from '@nestjs/common';
import type { Problem } from '@plunge/contracts';
import { Refusal } from '@plunge/event';
import { msg } from '@plunge/i18n';
import { FileRefusal } from '@plunge/spreadsheets';
import { log, traceOf } from './log';
import { storageProblem } from './storage/sql/faults';

/** A full disk or a lost database fails every request alike, and one line now and then says enough. */
const REPEAT_AFTER_MS = 10_000;
const loggedAt = new WeakMap<Problem, number>();

function logSeldom(problem: Problem, error: unknown): void {
  if (performance.now() - (loggedAt.get(problem) ?? -Infinity) < REPEAT_AFTER_MS) return;
  loggedAt.set(problem, performance.now());
  log.error({ ...traceOf(error), stack: undefined }, problem.message);
}

function statusOf(error: unknown): number | undefined {
  return error instanceof HttpException
    ? error.getStatus()
    : (error as { statusCode?: number } | null)?.statusCode;
}

/** Whatever went wrong, as it is told to the caller. Only a fault on our side is logged. */
export function problemOf(error: unknown): Problem {
  if (error instanceof Refusal) return error.problem;
  if (error instanceof FileRefusal)
    return { ...new Refusal('bad-file', error.said).problem, reading: error.reading };
  const stored = storageProblem(error);
  if (stored?.code === 'not-ready') logSeldom(stored, error);
  if (stored) return stored;
  const status = statusOf(error) ?? 500;
  if (status === 404) return new Refusal('not-found', msg('public-refusals.nothingHere')).problem;
  if (status === 413) return new Refusal('too-large', msg('server.tooLarge')).problem;
  if (status < 500)
    return new Refusal('bad-input', msg('server.api.unreadable', { cause: (error as Error).message }))
      .problem;
  log.error(traceOf(error), 'The server failed at something that it should have managed.');
  return new Refusal('server-fault', msg('public-refusals.serverFault')).problem;
}
