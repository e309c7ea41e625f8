import { Catch, type ArgumentsHost, type ExceptionFilter } from '@nestjs/common';
import { ERROR_STATUS } from '@plunge/contracts';
import type { FastifyReply } from 'fastify';
import { problemOf } from '../problems';

@Catch()
export class ProblemFilter implements ExceptionFilter {
  catch(error: unknown, host: ArgumentsHost): void {
    const problem = problemOf(error);
    void host.switchToHttp().getResponse<FastifyReply>().status(ERROR_STATUS[problem.code]).send(problem);
  }
}
