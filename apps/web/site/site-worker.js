// Keeps the whole site on the device. `tools/site/write-site.js` puts BUILD before this, so each version of the site
// is a new worker: { version, main, pages, files }, with paths from the site's folder.
/* global self, caches, BUILD */

const { scope } = self.registration;
/** Every site on a host sees the same caches. The space keeps /a/ apart from /a/b/. */
const FAMILY = `plunge-site ${scope} `;
const CACHE = FAMILY + BUILD.version;

const family = async () => (await caches.keys()).filter((name) => name.startsWith(FAMILY));
const kept = (path, cacheName = CACHE) =>
  caches.match(scope + path, { cacheName, ignoreVary: true }).catch(() => undefined);

async function download(path) {
  const response = await fetch(scope + path, { cache: 'no-cache' });
  if (!response.ok) throw new Error(`${path} gave ${response.status}.`);
  const body = await response.blob();
  // While it is being updated, a host may give one version's page and another's scripts.
  if (BUILD.pages.includes(path) && !(await body.text()).includes(BUILD.main))
    throw new Error(`${path} is of another version.`);
  // A browser will not open a page from a response that was redirected, so this is a fresh one.
  return [scope + path, new Response(body, { headers: { 'content-type': body.type } })];
}

/** Fetches whatever the cache lacks, and stores none of it unless all of it arrives. */
async function fill() {
  const lacking = [];
  for (const path of [...BUILD.files, ...BUILD.pages]) if (!(await kept(path))) lacking.push(path);
  const arrived = await Promise.all(lacking.map(download));
  const cache = await caches.open(CACHE);
  for (const [url, response] of arrived) await cache.put(url, response);
}

/** A page that is open goes on running the version before this one, and may yet ask for its other language. */
async function dropOldVersions() {
  const older = (await family()).filter((name) => name !== CACHE);
  for (const name of older.slice(0, -1)) await caches.delete(name);
}

async function answer(request, path) {
  for (const cacheName of [CACHE, ...(await family().catch(() => []))]) {
    const copy = await kept(path, cacheName);
    if (copy) return copy;
  }
  return fetch(request);
}

// A phone keeps its tabs for months, so a new version does not wait for them to close. It reloads none of them.
self.addEventListener('install', (event) => event.waitUntil(fill().then(() => self.skipWaiting())));
self.addEventListener('activate', (event) =>
  event.waitUntil(dropOldVersions().then(() => self.clients.claim())),
);

// A page asks whether everything is kept. Another program on this host may have emptied the caches.
self.addEventListener('message', (event) => {
  const say = (whole) => () => event.ports[0]?.postMessage(whole);
  event.waitUntil(fill().then(say(true), say(false)));
});

self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(scope)) return;
  const path = request.url.slice(scope.length).replace(/(index\.html)?([?#].*)?$/, '');
  if (request.mode !== 'navigate' || BUILD.pages.includes(path)) event.respondWith(answer(request, path));
  else if (BUILD.pages.includes(`${path}/`)) event.respondWith(Response.redirect(`${scope}${path}/`));
});
