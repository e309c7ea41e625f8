// Not translated: it writes to the log.
import type { LoggerService } from '@nestjs/common';
import { log, traceOf } from '../log';

const at =
  (level: 'debug' | 'warn' | 'error') =>
  (message: unknown): void =>
    typeof message === 'string'
      ? log[level](message)
      : log[level](traceOf(message), 'Nest reported a fault.');

/** Nest's own notices, in the same form as ours. */
export const nestLogger: LoggerService = {
  log: at('debug'),
  warn: at('warn'),
  error: at('error'),
  fatal: at('error'),
};
