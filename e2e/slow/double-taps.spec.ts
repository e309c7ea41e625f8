import { PHONE } from '../testing/browser';
import { expect, test } from '../testing/fixtures';
import { button, expectScore, firstTable, startScoring, tap, won } from '../testing/monitor';

test('a finger that taps twice presses nothing that the first tap brought under it', async ({
  server,
  device,
}) => {
  const { link, a } = await firstTable(server);
  const page = await device({ ...PHONE, viewport: { width: 360, height: 620 } });
  // Each tap arrives as a first one, as on a phone that does not count them.
  const tapTwice = (name: string) =>
    button(page, name).evaluate(async (target) => {
      const { x, y, width, height } = target.getBoundingClientRect();
      const at = { clientX: x + width / 4, clientY: y + height / 2, bubbles: true, cancelable: true };
      const clicks = [0, 1].map(() => new MouseEvent('click', { ...at, detail: 1 }));
      for (const click of clicks) {
        const under = document.elementFromPoint(at.clientX, at.clientY)!;
        under.dispatchEvent(new PointerEvent('pointerdown', { ...at, pointerType: 'touch' }));
        under.dispatchEvent(click);
        await new Promise((shown) => setTimeout(shown, 400));
      }
    });
  await page.goto(link);
  await tapTwice('Yes, start scoring');
  await expect(button(page, /^Undo/)).toBeDisabled();
  await tapTwice(`${a} called first`);
  await expect(button(page, /^Undo/)).toContainText(`${a} called`);
  await tapTwice(won(a));
  await tapTwice(`${a} took the trick`);
  await expect(page.getByText('Trick 2 of 6')).toBeVisible();
  await expectScore(page, 10, 0);
});

test('a double click counts once, even where it ends a game', async ({ server, device }) => {
  const { link, a, b } = await firstTable(server);
  const page = await device(PHONE);
  await startScoring(page, link);
  await tap(page, won(a));
  await button(page, `${b} took the trick`).dblclick();
  await tap(page, ...Array(4).fill(`${b} took the trick`));
  await button(page, `${b} took the trick`).dblclick();
  await expectScore(page, 10, 10);
  await expect(button(page, /^Undo/)).toContainText(`Game 2: ${b} won`);
});
