// Reads and writes the headers that say who is asking.
import type { IncomingHttpHeaders } from 'node:http';
import { parseCookie, stringifySetCookie } from 'cookie';
import { TOKEN_LIFE_SECONDS } from './tokens';

const SESSION_COOKIE = 'plunge_session';

export function sessionOf(headers: IncomingHttpHeaders): string | undefined {
  return parseCookie(headers.cookie ?? '')[SESSION_COOKIE] || undefined;
}

/** With no session, a cookie that clears it. A browser drops a Secure cookie that comes over plain HTTP. */
export function sessionCookie(session: string | undefined, headers: IncomingHttpHeaders): string {
  return stringifySetCookie({
    name: SESSION_COOKIE,
    value: session ?? '',
    path: '/api',
    maxAge: session ? TOKEN_LIFE_SECONDS : 0,
    httpOnly: true,
    sameSite: 'lax',
    secure: headers.origin?.startsWith('https:'),
  });
}

export function bearerOf(headers: IncomingHttpHeaders): string | undefined {
  return /^Bearer (.{1,500})$/i.exec(headers.authorization ?? '')?.[1];
}

/** A browser sends Origin with every write and socket. Other programs send none, and no other site can make them send a cookie. */
export function isFromOwnPage(origin: string | undefined, host: string | undefined): boolean {
  return origin === undefined || (URL.canParse(origin) && new URL(origin).host === host?.toLowerCase());
}
