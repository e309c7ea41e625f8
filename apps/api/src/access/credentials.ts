// Reads and writes the headers that say who is asking.
import type { IncomingHttpHeaders } from 'node:http';
import { TOKEN_LIFE_SECONDS } from './tokens';

export function sessionOf(headers: IncomingHttpHeaders): string | undefined {
  return /(?:^|;\s*)plunge_session=([\w-]+)/.exec(headers.cookie ?? '')?.[1];
}

/** With no session, a cookie that clears it. A browser drops a Secure cookie that comes over plain HTTP. */
export function sessionCookie(session: string | undefined, headers: IncomingHttpHeaders): string {
  const secure = headers.origin?.startsWith('https:') ? '; Secure' : '';
  return `plunge_session=${session ?? ''}; Path=/api; Max-Age=${session ? TOKEN_LIFE_SECONDS : 0}; HttpOnly; SameSite=Lax${secure}`;
}

export function bearerOf(headers: IncomingHttpHeaders): string | undefined {
  return /^Bearer (.{1,500})$/i.exec(headers.authorization ?? '')?.[1];
}

/** Browsers name the page behind every write and socket. Other programs name none, and have no cookie to be tricked out of. */
export function isFromOwnPage(origin: string | undefined, host: string | undefined): boolean {
  return origin === undefined || (URL.canParse(origin) && new URL(origin).host === host?.toLowerCase());
}
