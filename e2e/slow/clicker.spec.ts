import { button } from '../testing/desk';
import { expect, test } from '../testing/fixtures';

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
