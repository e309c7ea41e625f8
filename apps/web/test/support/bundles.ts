import { readFileSync } from 'node:fs';

/** The answer to a page's request for its messages, or nothing for any other request. */
export function bundleAt(url: string) {
  if (!url.startsWith('messages/')) return undefined;
  const text = readFileSync(url.replace('messages', 'libs/i18n/src/generated/bundles'), 'utf8');
  return { ok: true, status: 200, json: async () => JSON.parse(text) };
}
