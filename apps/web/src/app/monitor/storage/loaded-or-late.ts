/** IndexedDB can hang without failing, so a page opens after this long. Records that arrive later are still merged in. */
const STORAGE_TIMEOUT_MS = 1500;

export function loadedOrLate(loading: Promise<unknown>): Promise<unknown> {
  return Promise.race([loading, new Promise((resolve) => setTimeout(resolve, STORAGE_TIMEOUT_MS))]);
}
