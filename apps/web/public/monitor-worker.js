// On HTTPS, this service worker lets /m reload with no network. It holds no version of its own: it keeps the one
// that a page says it is running. It answers only for /m and that page's files.
/* global self, caches */

const FILES = 'monitor-files';
/** When a match that is under way was last tapped. The page deletes this cache to ask for an update. */
const MATCH = 'monitor-match';
const PAGE = '/m';
const FILE = /^\/(media\/|messages\/)?[\w.-]+\.(js|json|css|woff2|svg)$/;
/** A match that was left unfinished must not keep a phone on an old version. */
const HOLD_MS = 60 * 60_000;
const WAIT_MS = 3000;

const kept = (request, cacheName = FILES) =>
  caches.match(request, { cacheName, ignoreVary: true }).catch(() => undefined);
const isFile = (url) => url.startsWith(`${self.origin}/`) && FILE.test(new URL(url).pathname);

/** In mid-match, the version that is scoring it. Otherwise the server's, if the server answers. */
async function page(request) {
  const copy = await kept(PAGE);
  const tappedAt = await (await kept(PAGE, MATCH))?.json();
  if (copy && Math.abs(Date.now() - tappedAt) < HOLD_MS) return copy;
  const latest = fetch(request, { cache: 'no-cache' });
  if (!copy) return latest;
  return new Promise((resolve) => {
    setTimeout(resolve, WAIT_MS, copy);
    // A proxy answers 502 for a server that is down.
    latest.then(
      (response) => resolve(response.status < 500 ? response : copy),
      () => resolve(copy),
    );
  });
}

/** `parts` are the files that the sender's HTML names, which tell its version, and `loaded` is all that it fetched. */
async function keep({ parts, loaded, tappedAt }) {
  const isSenders = async (response) => {
    const html = response?.ok ? await response.clone().text() : '';
    return parts.every((part) => html.includes(part));
  };
  const cache = await caches.open(FILES);
  const files = new Set(loaded.filter(isFile));
  if (!(await isSenders(await kept(PAGE)))) {
    const response = await fetch(PAGE);
    if (!(await isSenders(response))) return;
    // In this order, the kept page has its files wherever the work is cut off.
    await cache.addAll([...files]);
    await cache.put(PAGE, response);
    for (const { url } of await cache.keys())
      if (isFile(url) && !files.has(url)) await cache.delete(url, { ignoreVary: true });
  }
  await (await caches.open(MATCH)).put(PAGE, new Response(JSON.stringify(tappedAt)));
  for (const url of files) if (!(await kept(url))) await cache.add(url);
}

let keeping = Promise.resolve();

self.addEventListener('install', () => self.skipWaiting());

// What fails for want of a network is tried again at the page's next message.
self.addEventListener('message', (event) => {
  keeping = keeping.then(() => keep(event.data)).catch(() => undefined);
  event.waitUntil(keeping);
});

self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.mode === 'navigate' && new URL(request.url).pathname === PAGE) event.respondWith(page(request));
  else if (isFile(request.url)) event.respondWith(kept(request).then((copy) => copy ?? fetch(request)));
});
