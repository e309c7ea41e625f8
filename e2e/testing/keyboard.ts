// Using a page with no pointer.
import { expect, type Locator, type Page } from '@playwright/test';

const MAX_STOPS = 200;

/** Presses Tab until the control has the focus. */
export async function tabTo(control: Locator) {
  await expect(control).toBeVisible();
  for (let stop = 0; stop < MAX_STOPS; stop++) {
    if (await control.evaluate((element) => element === document.activeElement)) return;
    await control.page().keyboard.press('Tab');
  }
  throw new Error(`Tab never reaches ${control}.`);
}

/** Tabs from the top of the page to its foot, and names whatever can be clicked but is never reached, has no ring or is covered. */
export async function keyboardFaults(page: Page) {
  const walk = await page.evaluateHandle(() => {
    const CONTROLS = 'a[href], button, input, select, textarea, summary, [tabindex="0"]';
    const faults: string[] = [];
    const reached = new Set<Element>();
    const fault = (what: string, { outerHTML }: Element) =>
      faults.push(`${what}: ${outerHTML.slice(0, 160)}`);
    // The walk keeps between these, since the focus comes back from the browser's own bars when it pleases.
    const [top, foot] = [0, 1].map(() => Object.assign(document.createElement('span'), { tabIndex: 0 }));
    document.body.prepend(top);
    document.body.append(foot);
    top.focus();

    const look = (key: KeyboardEvent) => {
      const control = document.activeElement;
      if (control === foot) return key.preventDefault();
      // A date takes several presses.
      if (control === top || !control?.matches(CONTROLS) || reached.has(control)) return;
      reached.add(control);
      if (getComputedStyle(control).outlineStyle === 'none') fault('No ring', control);
      const [box] = Array.from(control.getClientRects());
      const middle = (Math.max(box.top, 0) + Math.min(box.bottom, innerHeight)) / 2;
      if (!control.contains(document.elementFromPoint(box.left + box.width / 2, middle)))
        fault('Covered', control);
    };
    addEventListener('keydown', look, true);

    const end = () => {
      removeEventListener('keydown', look, true);
      top.remove();
      foot.remove();
      for (const element of Array.from(document.body.querySelectorAll('*'))) {
        if (!element.checkVisibility() || element.matches(':disabled') || reached.has(element)) continue;
        // The arrow keys lead from a radio button to the rest of its group.
        const group = element.matches('[type=radio]') && element.getAttribute('name');
        if (group && [...reached].some((other) => other.getAttribute('name') === group)) continue;
        const clickable =
          getComputedStyle(element).cursor === 'pointer' && !element.closest(`${CONTROLS}, label`);
        if (clickable || element.matches(CONTROLS)) fault('Never reached', element);
      }
      return faults;
    };
    return { isOver: () => document.activeElement === foot, end };
  });

  const BURST = 10;
  for (let stop = 0; stop < MAX_STOPS && !(await walk.evaluate(({ isOver }) => isOver())); stop += BURST)
    await Promise.all(Array.from({ length: BURST }, () => page.keyboard.down('Tab')));
  await page.keyboard.up('Tab');
  return walk.evaluate(({ end }) => end());
}
