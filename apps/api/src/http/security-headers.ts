// No header here requires HTTPS, since on a school's plain HTTP that would leave the page blank. A TLS proxy adds those.
import type { FastifyRequest } from 'fastify';

const POLICY = [
  "default-src 'self'",
  "base-uri 'self'",
  "form-action 'self'",
  "img-src 'self' data:",
  "object-src 'none'",
  "style-src 'self' 'unsafe-inline'",
].join(';');

const FOR_DATA = { 'x-content-type-options': 'nosniff', 'cross-origin-resource-policy': 'same-origin' };
const FOR_FRAMES = { ...FOR_DATA, 'referrer-policy': 'no-referrer', 'content-security-policy': POLICY };
const FOR_PAGES = {
  ...FOR_FRAMES,
  'content-security-policy': `${POLICY};frame-ancestors 'self'`,
  'x-frame-options': 'SAMEORIGIN',
};
/** The desk reads QR codes with WebAssembly. This allows no `eval` of JavaScript. */
const FOR_DESK = {
  ...FOR_PAGES,
  'content-security-policy': `${FOR_PAGES['content-security-policy']};script-src 'self' 'wasm-unsafe-eval'`,
};

/** Most of the headers apply only to pages, so they are left off scripts and off the answer to each tap or poll. */
export function securityHeaders({ url, routeOptions }: FastifyRequest): Record<string, string> {
  const isFrequent = routeOptions.config.allow === 'monitor' || routeOptions.url?.startsWith('/api/live/');
  if (isFrequent || /^\/(media\/|messages\/)?[\w.-]+\.(js|json|css|woff2)$/.test(url)) return FOR_DATA;
  if (/^\/desk([/?]|$)/.test(url)) return FOR_DESK;
  // The standings for a school's own site have nothing to press, so they alone may be shown in its frame.
  return /^\/embed(\?|$)/.test(url) ? FOR_FRAMES : FOR_PAGES;
}
