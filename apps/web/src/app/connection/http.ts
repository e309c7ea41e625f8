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

const UNREACHABLE = 'Plunge Console cannot be reached. Check the Wi-Fi, and that it is still running.';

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
export function request<Name extends RouteName>(
  route: Name,
  ...options: Optional<Options<Name>>
): Promise<Answer<Name>>;
export async function request(
  route: RouteName,
  options: Delivery & { body?: unknown } = {},
): Promise<unknown> {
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
    const answer: unknown = response.status === 204 ? undefined : await response.json();
    if (response.ok) return answer;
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
