import type { Locator } from '@playwright/test';
import { button } from './testing/desk';
import { expect, expectAccessible, test } from './testing/fixtures';

const PROJECTOR = { viewport: { width: 1024, height: 768 } };

const fontSize = (text: Locator) =>
  text.evaluate((element) => parseFloat(getComputedStyle(element).fontSize));

test('272 teams fit six pages, a clicker turns them, and the longest announcement stays large', async ({
  server,
  device,
}) => {
  const event = await server.event(Array.from({ length: 272 }, (_, index) => `Lincoln Eagles ${index + 1}`));
  await event.publish();
  const wall = await device(PROJECTOR);
  await wall.clock.install();
  for (const view of ['scores', 'standings']) {
    await wall.goto(`${server.origin}/projector?event=${event.slug}&view=${view}`);
    await button(wall, 'Hold this page').click();
    await expect(wall.getByText('Page 1 of 6')).toBeVisible();
    await wall.keyboard.press('PageDown');
    await expect(wall.getByText('Page 2 of 6')).toBeVisible();
    await expect(button(wall, 'Hold this page')).not.toBeFocused();
    await expect(wall.getByText('Pools')).toBeHidden();
    await wall.keyboard.press('ArrowLeft');
    await expect(wall.getByText('Page 1 of 6')).toBeVisible();
    expect(await fontSize(wall.locator('li pc-fitted-text span').first())).toBeGreaterThan(16);
    await expectAccessible(wall);
  }

  const text = 'Lunch is served in the cafeteria, and buses leave from the north door. '
    .repeat(4)
    .slice(0, 255);
  await event.ok('POST', 'announcements', { text, audience: 'everyone' });
  await expect(wall.getByText(text)).toBeInViewport({ ratio: 1 });
  expect(await fontSize(wall.getByText(text))).toBeGreaterThan(25);
  await expect(wall.getByRole('listitem').last()).toBeInViewport({ ratio: 1 });
  await expectAccessible(wall);
});

test("a clicker steps through the ceremony from the projector's window", async ({ server, deskOf }) => {
  const event = await server.event(['Otters', 'Hawks']);
  const { id } = await event.ok('POST', 'awards', { title: 'Best hats' });
  await event.ok('PUT', `awards/${id}/winners`, { teamIds: [(await event.team('Otters')).id] });
  const desk = await deskOf(server);
  // The desk is on localhost, and opens the projector at the address that the room uses.
  const [cookie] = await desk.context().cookies();
  await desk.context().addCookies([{ name: cookie.name, value: cookie.value, url: server.localOrigin }]);
  await desk.route('**/api/hosting', async (route) => {
    const hosting = await (await server.organizer()).ok('GET', 'hosting');
    await route.fulfill({ json: { ...hosting, addresses: [server.origin] } });
  });
  await desk.goto(`${server.localOrigin}/desk/events/${event.id}/awards/ceremony`);
  const link = desk.getByRole('link', { name: 'Open the projector' });
  await expect(link).toHaveAttribute('href', new RegExp(`^${server.origin}`));
  await button(desk, 'Start the ceremony').click();
  const opening = desk.waitForEvent('popup');
  await link.click();
  const opened = await opening;
  const scene = opened.getByRole('region', { name: 'Awards ceremony' });
  await expect(scene).toContainText('The awards');
  await opened.keyboard.press('PageDown');
  await expect(button(desk, 'Show the winners')).toHaveAttribute('aria-disabled', 'false');
  await expect(scene).toContainText('Best hatsgoes to…');

  const typed = await desk.context().newPage();
  await typed.goto(`${server.localOrigin}/projector?event=${event.slug}`);
  await expect(typed.getByText('goes to…')).toBeVisible();
  await typed.keyboard.press('PageDown');
  await expect(scene).toContainText('Otters');
});
