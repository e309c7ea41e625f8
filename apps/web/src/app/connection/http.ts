import type { ErrorCode, Problem } from '@plunge/contracts';

/** A request that did not succeed. Its message can be shown as it is. */
export class RequestFailure extends Error {
  constructor(
    readonly code: ErrorCode | 'unreachable',
    message: string,
    readonly reading?: Problem['reading'],
  ) {
    super(message);
  }
}

interface RequestOptions {
  /** Sent as JSON, or a Blob as its bytes. */
  body?: unknown;
  tableCode?: string;
  headers?: Record<string, string>;
  timeoutMs?: number;
}

const UNREACHABLE = 'Plunge Console cannot be reached. Check the Wi-Fi, and that it is still running.';

/** Calls the API at a path below `/api/`. */
export async function request<Answer = void>(
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE',
  path: string,
  { body, tableCode, headers: given, timeoutMs = 30_000 }: RequestOptions = {},
): Promise<Answer> {
  const headers = { ...given };
  if (body !== undefined)
    headers['content-type'] = body instanceof Blob ? 'application/octet-stream' : 'application/json';
  if (tableCode !== undefined) headers['authorization'] = `Bearer ${encodeURIComponent(tableCode)}`;

  // On a weak network a request can hang for minutes without failing.
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), timeoutMs);
  try {
    const payload = body instanceof Blob ? body : JSON.stringify(body);
    const response = await fetch(`/api/${path}`, { method, headers, body: payload, signal: abort.signal });
    const answer: unknown = response.status === 204 ? undefined : await response.json();
    if (response.ok) return answer as Answer;
    const { code, message, reading } = answer as Partial<Problem>;
    throw code && message
      ? new RequestFailure(code, message, reading)
      : new Error('Something other than the server answered.');
  } catch (error) {
    throw error instanceof RequestFailure ? error : new RequestFailure('unreachable', UNREACHABLE);
  } finally {
    clearTimeout(timer);
  }
}
