import { Catch, HttpException, Logger, type ArgumentsHost, type ExceptionFilter } from '@nestjs/common';
import { ERROR_STATUS, type Problem } from '@plunge/contracts';
import { FileRefusal } from '@plunge/spreadsheets';
import type { FastifyReply } from 'fastify';
import { Refusal } from '../refusal';

const logger = new Logger('Server');

function statusOf(error: unknown): number | undefined {
  return error instanceof HttpException
    ? error.getStatus()
    : (error as { statusCode?: number } | null)?.statusCode;
}

/** Whatever went wrong, as it is told to the caller. Only a fault of our own is logged. */
export function problemOf(error: unknown): Problem {
  if (error instanceof Refusal) return error.problem;
  if (error instanceof FileRefusal)
    return { code: 'bad-file', message: error.message, reading: error.reading };
  const status = statusOf(error) ?? 500;
  if (status === 404) return { code: 'not-found', message: 'There is nothing at this address.' };
  if (status === 413)
    return {
      code: 'too-large',
      message: 'That is too large. A file can be 10 MB at most, a backup 500 MB, and anything else 4 MB.',
    };
  if (status < 500)
    return { code: 'bad-input', message: `The request could not be read: ${(error as Error).message}` };
  // The stack alone: a database error also carries its query's values, which can be children's names.
  logger.error((error as Error | null)?.stack ?? 'A fault with no stack.');
  return {
    code: 'server-fault',
    message: 'The server could not do that, and nothing was changed. Try again.',
  };
}

@Catch()
export class ProblemFilter implements ExceptionFilter {
  catch(error: unknown, host: ArgumentsHost): void {
    const problem = problemOf(error);
    void host.switchToHttp().getResponse<FastifyReply>().status(ERROR_STATUS[problem.code]).send(problem);
  }
}
