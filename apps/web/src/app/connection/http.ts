import type {
  ErrorCode,
  EventRoute,
  Placeholders,
  Problem,
  Received,
  RouteName,
  Routes,
  Sent,
} from '@plunge/contracts';
import { msg, type Message } from '@plunge/i18n';
import { Subject } from 'rxjs';

/** Each of the server's error codes, and whether the same request may succeed later. */
const RETRYABLE: Record<ErrorCode | 'unreachable', boolean> = {
  'bad-input': false,
  'bad-file': false,
  'signed-out': false,
  'wrong-password': false,
  'wrong-link': false,
  'wrong-code': false,
  forbidden: false,
  'not-found': false,
  conflict: false,
  'too-large': false,
  'too-many-tries': true,
  'server-fault': true,
  'not-ready': true,
  unreachable: true,
};

export function isRetryable({ code }: Pick<RequestFailure, 'code'>): boolean {
  return RETRYABLE[code];
}

/** A request that did not succeed. */
export class RequestFailure extends Error {
  constructor(
    readonly code: ErrorCode | 'unreachable',
    /** The cause, to be shown with `t`. */
    readonly said: Message,
    readonly reading?: Problem['reading'],
    readonly path?: Problem['path'],
  ) {
    super(said.english ?? said.key);
  }
}

/** A refusal's cause, to be shown with `t`. */
export function saidBy({ message, key = '', values }: Pick<Problem, 'message' | 'key' | 'values'>): Message {
  return { key, values, english: message };
}

type BodyOf<Name extends RouteName> = Routes[Name] extends { body: infer Kind }
  ? { body: Kind extends string ? Blob : Sent<Name, 'body'> }
  : { body?: never };

/** A value for each placeholder in the route's path, and its query. */
type Address<Name extends RouteName> = Record<
  Placeholders<Name> | (Name extends EventRoute ? 'eventId' : never),
  string
> & { query?: Sent<Name, 'query'> };

/** `Known` names the placeholders that the caller need not fill. */
export type Options<Name extends RouteName, Known extends string = never> = Name extends unknown
  ? Omit<Address<Name>, Known> & BodyOf<Name> & Delivery
  : never;

/** The options may be left out when nothing in them is required. */
export type Optional<Given> = object extends Given ? [options?: Given] : [options: Given];

export type Answer<Name extends RouteName> = Routes[Name] extends { answer: unknown }
  ? Received<Name, 'answer'>
  : void;

interface Delivery {
  tableCode?: string;
  headers?: Record<string, string>;
  timeoutMs?: number;
}

/** After each write by this page that the server took. */
export const written$ = new Subject<void>();

/** A route's address, for a link to a file. */
export function urlOf<Name extends RouteName>(route: Name, address: Address<Name>): string {
  const [, path = ''] = route.split(' ');
  const filled = path
    .replace('~', 'events/{eventId}')
    .replace(/\{(\w+)}/g, (_, id: Placeholders<Name>) => encodeURIComponent(address[id]));
  const query = Object.entries(address.query ?? {}).filter(([, value]) => value !== undefined);
  return `/api/${filled}${query.length > 0 ? `?${new URLSearchParams(query as string[][]).toString()}` : ''}`;
}

/** Calls a route. A body is sent as JSON, or a Blob as its bytes. */
export async function request<Name extends RouteName>(
  route: Name,
  ...options: Optional<Options<Name>>
): Promise<Answer<Name>> {
  return (await exchange(route, ...options)).answer as Answer<Name>;
}

/** Like `request`, with the answer's ETag. A 304 has no answer. */
export function exchange<Name extends RouteName>(
  route: Name,
  ...options: Optional<Options<Name>>
): Promise<{ answer?: Answer<Name>; etag: string | null }>;
export async function exchange(
  route: RouteName,
  options: Delivery & { body?: unknown } = {},
): Promise<{ answer?: unknown; etag: string | null }> {
  const { body, tableCode, headers: given, timeoutMs = 30_000 } = options;
  const [method] = route.split(' ');
  const headers = { ...given };
  if (body !== undefined)
    headers['content-type'] = body instanceof Blob ? 'application/octet-stream' : 'application/json';
  if (tableCode !== undefined) headers['authorization'] = `Bearer ${encodeURIComponent(tableCode)}`;

  // On a weak network a request can hang for minutes without failing.
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), timeoutMs);
  try {
    const payload = body instanceof Blob ? body : JSON.stringify(body);
    const response = await fetch(urlOf(route, options as Address<RouteName>), {
      method,
      headers,
      body: payload,
      signal: abort.signal,
    });
    const isEmpty = response.status === 204 || response.status === 304;
    const answer: unknown = isEmpty ? undefined : await response.json();
    if (response.ok && method !== 'GET') written$.next();
    if (response.ok || isEmpty) return { answer, etag: response.headers.get('etag') };
    const { code, message, key, values, reading, path } = answer as Partial<Problem>;
    // A proxy's own errors may have a code and a message too.
    throw code && message && code in RETRYABLE
      ? new RequestFailure(code, saidBy({ message, key, values }), reading, path)
      : new Error('Something other than the server answered.');
  } catch (error) {
    throw error instanceof RequestFailure
      ? error
      : new RequestFailure('unreachable', msg('connection.unreachable'));
  } finally {
    clearTimeout(timer);
  }
}
