/** Has the service worker fetch the newest site. Rejects if the host cannot be reached. */
export async function updateSite(): Promise<void> {
  const registration = 'serviceWorker' in navigator && (await navigator.serviceWorker.getRegistration());
  if (!registration) return;
  await registration.update();
  const coming = registration.installing ?? registration.waiting;
  while (coming && coming.state !== 'activated') {
    // Not translated: the page words it.
    if (coming.state === 'redundant') throw new Error('The new version did not arrive whole.');
    await new Promise((resolve) => coming.addEventListener('statechange', resolve, { once: true }));
  }
}
