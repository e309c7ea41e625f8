import { readdirSync } from 'node:fs';
import { LAPTOP } from '../../testing/browser';
import { button, heading, link } from '../../testing/desk';
import { expect, test } from '../../testing/fixtures';
import { checkScreens, see } from './check-screens';

test('Help has every guide with its pictures, and no link in it is dead', async ({ server, device }) => {
  const page = await device();
  const ids = new Set<string>();
  const links = new Set<string>();
  for (const name of ['organizers', 'hosts']
    .flatMap((folder) => readdirSync(`docs/${folder}`))
    .concat('glossary.md')) {
    const path = `help/${name.replace('.md', '')}`;
    await page.goto(`${server.origin}/${path}`);
    await expect(page.locator('article h1')).toBeVisible();
    await expect(page.locator('nav [aria-current]')).toHaveAttribute('href', path);
    const attributes = (selector: string, attribute: string) =>
      page.locator(selector).evaluateAll((all, of) => all.map((each) => each.getAttribute(of)!), attribute);
    ids.add(path);
    for (const id of await attributes('article [id]', 'id')) ids.add(`${path}#${id}`);
    for (const href of await attributes('article a:not([href^="https:"])', 'href')) links.add(href);
    await page
      .locator('article img')
      .evaluateAll((all: HTMLImageElement[]) => Promise.all(all.map((each) => each.decode())));
  }
  expect(links.size).toBeGreaterThan(20);
  expect([...links].filter((href) => !ids.has(href))).toEqual([]);
});

test("the desk's Help opens at the guide for its screen", async ({ server, deskOf }) => {
  const event = await server.event(['Owls', 'Foxes']);
  const desk = await deskOf(server);
  await desk.goto(`${server.origin}/desk/events/${event.id}/print/paper`);
  await expect(heading(desk, 'Print')).toBeVisible();
  const [help] = await Promise.all([desk.context().waitForEvent('page'), link(desk, 'Help').click()]);
  await checkScreens(help, {
    'A guide': () => expect(heading(help, 'Printouts')).toBeVisible(),
    'A guide with pictures': async () => {
      await link(help, 'Running an event').last().click();
      await expect(heading(help, 'Running an event')).toBeVisible();
    },
    'A guide that is translated': async () => {
      await link(help, 'Quick start').last().click();
      await expect(heading(help, 'Quick start')).toBeVisible();
    },
  });
  await link(help, 'Game rules').click();
  await expect(help.getByRole('heading', { level: 1 })).toHaveText('How to play');
});

test('a Spanish browser gets the guides that are translated, and is told of the rest', async ({
  server,
  device,
}) => {
  const page = await device({ ...LAPTOP, locale: 'es-MX' });
  await page.goto(`${server.origin}/help/backups`);
  await see(page, 'Esta guía solo está en inglés.');
  await expect(page.locator('article')).toHaveAttribute('lang', 'en');
  await link(page, 'guía rápida').click();
  await expect(heading(page, 'Guía rápida')).toBeVisible();
  await button(page, 'English').click();
  await expect(heading(page, 'Quick start')).toBeVisible();
});
