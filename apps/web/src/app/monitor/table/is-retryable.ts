import type { RequestFailure } from '../../connection/http';

/** Whether the same request may succeed later. */
export function isRetryable({ code }: Pick<RequestFailure, 'code'>): boolean {
  return ['unreachable', 'server-fault', 'not-ready', 'too-many-tries'].includes(code);
}
