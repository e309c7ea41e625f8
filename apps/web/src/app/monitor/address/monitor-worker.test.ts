import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';

const ORIGIN = 'https://school.test';
const bundle = (language: string, hash: string) => `${ORIGIN}/messages/monitor.${language}-${hash}.json`;

/** The service worker, with caches in memory and a server whose page names one script. */
function startWorker() {
  const server = { script: 'main-AAAAAAAA.js' };
  const stores = { 'monitor-files': new Map(), 'monitor-match': new Map() };
  const fetch = async (url) => new Response(url === '/m' ? server.script : url);
  const open = async (name) => ({
    put: async (url, response) => stores[name].set(url, response),
    add: async (url) => stores[name].set(url, await fetch(url)),
    addAll: (urls) => Promise.all(urls.map(async (url) => stores[name].set(url, await fetch(url)))),
    keys: async () => [...stores[name].keys()].map((url) => ({ url })),
    delete: async (url) => stores[name].delete(url),
  });
  const match = async (request, { cacheName }) => stores[cacheName].get(request.url ?? request)?.clone();
  const listeners = {};
  const self = { origin: ORIGIN, addEventListener: (type, listener) => (listeners[type] = listener) };
  const source = readFileSync('apps/web/public/monitor-worker.js', 'utf8');
  runInNewContext(source, { self, caches: { open, match }, fetch, Response, URL });
  return {
    server,
    tell: (...loaded: string[]) =>
      new Promise((waitUntil) =>
        listeners.message({ data: { parts: [server.script], loaded, tappedAt: 0 }, waitUntil }),
      ),
    bundles: () => [...stores['monitor-files'].keys()].filter((url) => url.includes('/messages/')),
  };
}

it("keeps a language that is loaded later, and after an upgrade only the new version's", async () => {
  const { server, tell, bundles } = startWorker();
  await tell(bundle('en', 'AAAAAAAA'));
  await tell(bundle('en', 'AAAAAAAA'), bundle('es', 'AAAAAAAA'));
  expect(bundles()).toEqual([bundle('en', 'AAAAAAAA'), bundle('es', 'AAAAAAAA')]);

  server.script = 'main-BBBBBBBB.js';
  await tell(bundle('es', 'BBBBBBBB'));
  expect(bundles()).toEqual([bundle('es', 'BBBBBBBB')]);
});
