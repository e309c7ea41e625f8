// Each page of the site runs this. It starts the service worker, and says how far that has got in the `data-offline`
// of <html>: saving, ready, failed or unavailable. `ui/offline-state.ts` shows that.
/* global document, addEventListener, dispatchEvent */

function say(state) {
  document.documentElement.dataset.offline = state;
  dispatchEvent(new Event('offlinestate'));
}

async function workerOf(registration) {
  const coming = registration.installing ?? registration.waiting;
  while (!registration.active && coming && coming.state !== 'redundant')
    await new Promise((resolve) => coming.addEventListener('statechange', resolve, { once: true }));
  return registration.active;
}

/** Registering waits behind the browser's own look for an update, which is slow on a Wi-Fi with no internet. */
async function registered() {
  const found = await navigator.serviceWorker.getRegistration();
  const isOurs = found?.active && found.scope === document.baseURI;
  return isOurs ? found : navigator.serviceWorker.register('site-worker.js');
}

async function isKept() {
  const worker = await workerOf(await registered());
  if (!worker) return false;
  const { port1, port2 } = new MessageChannel();
  worker.postMessage('kept?', [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

async function keep() {
  say((await isKept().catch(() => false)) ? 'ready' : 'failed');
}

if ('serviceWorker' in navigator) {
  say('saving');
  addEventListener('online', keep);
  void keep();
} else say('unavailable');
