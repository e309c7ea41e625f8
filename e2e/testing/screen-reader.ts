import type { Page } from '@playwright/test';

/** Gives what a screen reader would have said unasked since this call: each change to a live region that was already there. */
export async function listenTo(page: Page) {
  const heard = await page.evaluateHandle(() => {
    const said: string[] = [];
    const read = () =>
      new Map(
        [
          ...document.querySelectorAll(
            '[aria-live=polite], [aria-live=assertive], [role=status], [role=alert], [role=log]',
          ),
        ].map((region) => [region, region.textContent.replace(/\s+/g, ' ').trim()]),
      );
    let before = read();
    new MutationObserver(() => {
      const now = read();
      for (const [region, words] of now)
        if (words && before.has(region) && before.get(region) !== words) said.push(words);
      before = now;
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
    return said;
  });
  return () => heard.jsonValue();
}
