import type { RequestFailure } from '../../connection/http';

/** Whether the very same request may succeed later. */
export function mayPass({ code }: Pick<RequestFailure, 'code'>): boolean {
  return ['unreachable', 'server-fault', 'not-ready', 'too-many-tries'].includes(code);
}
