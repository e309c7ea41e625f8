import type { Page } from '@playwright/test';
import { RULE_SETS } from '@plunge/rules';
import { tapped } from '../../apps/api/test/support/test-event';
import { LAPTOP, PHONE, PROJECTOR } from '../testing/browser';
import { button, goTo, heading, link } from '../testing/desk';
import { expect, test } from '../testing/fixtures';
import { expectReceived, expectScore, firstTable, startScoring, tap, won } from '../testing/monitor';

const SPANISH = { locale: 'es-MX' };
const SPANISH_BUNDLE = '**/messages/*.es-*';
const SUBMIT = ['Finish match', 'Submit the result'];

const wonInSpanish = (team: string) => `${team} ganó el juego`;
const expectLanguage = (page: Page, language: string) =>
  expect(page.locator('html')).toHaveAttribute('lang', language);

test('a Spanish desk, an English monitor and a Spanish parent share a round, a review and the awards', async ({
  server,
  device,
  deskOf,
}) => {
  const event = await server.event(['Owls', 'Foxes']);
  const [division] = (await event.desk()).divisions;
  await event.ok('PUT', `divisions/${division.id}/stages`, { stages: [{ kind: 'single-elimination' }] });
  await event.ok('POST', 'projectors', { name: 'Gym' });
  const desk = await deskOf(server, { ...LAPTOP, ...SPANISH });
  const [monitor, parent] = [await device(PHONE), await device({ ...PHONE, ...SPANISH })];
  const toDesk = (name: string) => goTo(desk, name, 'Mesa de control');

  await test.step('A refusal from the server', async () => {
    await desk.goto(`${server.origin}/desk/events/${event.id}/show/projectors`);
    await desk.getByLabel('Nombre del proyector').fill('Gym');
    await tap(desk, 'Agregar el proyector');
    await expect(desk.getByRole('alert')).toHaveText('Ya hay un proyector llamado “Gym”.');
  });

  await toDesk('Ronda');
  await tap(desk, /^Emparejar/, /^Publicar/, 'Iniciar el reloj');
  await expect(heading(desk, 'Final: ronda en juego')).toBeVisible();
  const table = await event.phone();
  const { a, b } = (await table.newSheet()).teams;

  await test.step('The round', async () => {
    await parent.goto(`${server.origin}/?event=${event.slug}`);
    await link(parent, a.name).first().click();
    await startScoring(monitor, `${server.origin}/m#${table.code}`);
    await tap(monitor, won(a.name), won(a.name));
    await expect(parent.getByText(new RegExp(`Jugando contra ${b.name}, 20\\D+0 por ahora`))).toBeVisible();
  });

  await test.step('A review', async () => {
    await table.send(tapped(await table.newSheet(), 'b'));
    await tap(monitor, ...SUBMIT);
    await expect(monitor.getByText('The desk is reviewing this match')).toBeVisible();
    await link(desk, 'Revisar las hojas de puntaje').first().click();
    await expect(desk.getByText('Dos teléfonos no coinciden en el juego 1.')).toBeVisible();
    await tap(desk, 'Contar la hoja 1 (20–0)', 'Guardar la decisión');
    await expect(heading(desk, 'No hay nada que revisar')).toBeVisible();
    await expect(monitor.getByText('The desk is reviewing this match')).toBeHidden();
    await expect(parent.getByText(`Le ganó a ${b.name}, 20`)).toBeVisible();
  });

  await test.step('History, in each language', async () => {
    await desk.goto(`${server.origin}/desk/events/${event.id}/history`);
    await expect(
      desk.getByText(`Se resolvió la revisión de ${a.name} contra ${b.name} en la ronda 1.`).first(),
    ).toBeVisible();
    await button(desk, 'English').click();
    await expect(
      desk.getByText(`Settled the review of ${a.name} vs. ${b.name} in round 1.`).first(),
    ).toBeVisible();
    await button(desk, 'Español').click();
  });

  await test.step('The awards', async () => {
    await toDesk('Premios');
    await goTo(desk, 'Ceremonia', 'Premios');
    await tap(desk, 'Empezar la ceremonia', 'Siguiente: Segundo lugar', 'Mostrar a los ganadores');
    await tap(desk, 'Siguiente: Primer lugar', 'Mostrar a los ganadores');
    await expect(monitor.getByRole('region', { name: 'Awards' })).toContainText(`First place, Open${a.name}`);
    await link(parent, 'Premios').click();
    await expect(parent.getByRole('main')).toContainText(new RegExp(`Primer lugar(, Abierta)?\\s*${a.name}`));
  });
});

test('a monitor switches to Spanish in mid-match, and the page reopens in Spanish with no server', async ({
  ownServer,
  device,
}) => {
  const { link, a, b, atDesk, stored } = await firstTable(ownServer);
  const first = await device(PHONE);
  await startScoring(first, link);
  await tap(first, won(a), `${b} took the trick`, 'More', 'Español', 'Cerrar');
  await expect(first.getByText('Baza 2 de 6')).toBeVisible();
  await expectScore(first, 10, 0);
  await expect(first).toHaveURL(link);
  await expect(first.getByText('Recibido en la mesa de control')).toBeVisible();

  await ownServer.stop();
  await tap(first, `${b} ganó la baza`);
  const page = await first.context().newPage();
  await first.close();
  await page.goto(link);
  await expect(page.getByText('Baza 3 de 6')).toBeVisible();
  await expectLanguage(page, 'es');
  await tap(page, wonInSpanish(b), wonInSpanish(a), 'Terminar', 'Enviar el resultado');
  await expect(page.getByText('Quedó listo en este teléfono.')).toBeVisible();
  await tap(page, 'Más', 'English', 'Close');
  await expect(page.getByText('Submitted on this phone.')).toBeVisible();

  await ownServer.start();
  await expectReceived(page);
  expect(await atDesk()).toMatchObject({ result: { points: { a: 20, b: 10 } }, doubts: [] });
  expect(await stored()).toHaveLength(1);
});

test("in Spanish, each game's outcome is in reach on the shortest phone", async ({ server, device }) => {
  const rotation = RULE_SETS.map(({ id }) => id);
  const { link, a, event } = await firstTable(server, undefined, { rotation });
  await event.ok('POST', 'clock', { action: 'start' });
  const page = await device({ ...PHONE, ...SPANISH, viewport: { width: 320, height: 568 } });
  await page.goto(link);
  await expect(button(page, 'Sí, empezar a anotar')).toBeInViewport();
  await tap(page, 'Sí, empezar a anotar');
  for (const [place, id] of rotation.entries()) {
    await expect(page.getByRole('heading', { name: `Juego ${place + 1}` })).toBeVisible();
    const outcome = (await button(page, wonInSpanish(a)).boundingBox())!;
    const undo = (await button(page, /^Deshacer/).boundingBox())!;
    expect.soft(outcome.y + outcome.height, id).toBeLessThan(undo.y - 8);
    await tap(page, wonInSpanish(a));
  }
});

test('a language that cannot be loaded says why, and the match goes on', async ({ server, device }) => {
  const { link, a } = await firstTable(server);
  const page = await device(PHONE);
  await startScoring(page, link);
  await page.route(SPANISH_BUNDLE, (route) => route.abort());
  await tap(page, won(a), 'More', 'Español');
  await expect(page.getByRole('alert')).toContainText('Check the Wi-Fi');
  await page.route(SPANISH_BUNDLE, (route) => route.fulfill({ status: 404 }));
  await tap(page, 'Español');
  await expect(page.getByRole('alert')).toContainText('needs a newer version of this page');

  await page.evaluate(() => localStorage.setItem('plunge.language', 'es'));
  await page.reload();
  await tap(page, won(a));
  await page.unrouteAll();
  await tap(page, 'More', 'Español', 'Cerrar');
  await expectScore(page, 20, 0);
});

test("a tab follows another's latest choice, though an earlier one arrives last", async ({
  server,
  device,
}) => {
  const [one, other] = await device(PHONE).then(async (page) => [page, await page.context().newPage()]);
  await one.goto(`${server.origin}/play`);
  await other.goto(`${server.origin}/rules`);
  const held = new Promise<() => Promise<void>>(
    (hold) => void other.route(SPANISH_BUNDLE, (route) => hold(() => route.continue())),
  );
  await button(one, 'Español').click();
  const release = await held;
  await button(one, 'English').click();
  await expectLanguage(one, 'en');
  await Promise.all([other.waitForEvent('requestfinished'), release()]);
  await other.waitForTimeout(500);
  await expectLanguage(other, 'en');
  await button(one, 'Español').click();
  await expect(heading(other, 'Cómo se juega').first()).toBeVisible();
});

test('a projector follows its browser until the desk sets its language', async ({
  server,
  device,
  deskOf,
}) => {
  const event = await server.event(['Owls', 'Foxes']);
  await event.ok('POST', 'projectors', { name: 'Gym' });
  await event.publish();
  const [desk, wall] = [await deskOf(server), await device({ ...PROJECTOR, ...SPANISH })];
  await desk.goto(`${server.origin}/desk/events/${event.id}/show/projectors`);
  const address = await link(desk, /^Open it/).getAttribute('href');
  await wall.goto(new URL(address!, server.origin).href);
  await expect(heading(wall, 'Busque su mesa')).toBeVisible();

  const language = desk.getByRole('combobox', { name: 'Language' });
  await language.selectOption('English');
  await expect(heading(wall, 'Find your table')).toBeVisible();
  await expect(button(wall, 'Español')).toHaveCount(0);
  await wall.reload();
  await expect(heading(wall, 'Find your table')).toBeVisible();
  await language.selectOption('Same as its browser');
  await expect(heading(wall, 'Busque su mesa')).toBeVisible();
});

test('the embed has a switch, unless its address sets the language', async ({ server, device }) => {
  const event = await server.event(['Owls', 'Foxes']);
  await event.publish();
  const page = await device(PHONE);
  await page.goto(`${server.origin}/embed?event=${event.slug}`);
  await button(page, 'Español').click();
  await expect(link(page, 'Seguir todo el evento')).toBeVisible();
  await page.goto(`${server.origin}/embed?event=${event.slug}&language=en`);
  await expect(link(page, 'Follow the whole event')).toBeVisible();
  await expect(button(page, 'Español')).toHaveCount(0);
});

test('with storage blocked, a choice lasts through a lost connection', async ({ ownServer, device }) => {
  await (await ownServer.event(['Owls', 'Foxes'])).publish();
  const wall = await device(PROJECTOR);
  await wall.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get: () => {
        throw new DOMException('Access is denied.', 'SecurityError');
      },
    }),
  );
  await wall.goto(`${ownServer.origin}/projector`);
  await expect(heading(wall, 'Find your table')).toBeVisible();
  await button(wall, 'Español').click();
  await expect(heading(wall, 'Busque su mesa')).toBeVisible();
  await ownServer.stop();
  await expect(wall.getByText('Sin conexión.')).toBeVisible();
  await expectLanguage(wall, 'es');
});
