import { monitorArea } from '../src/app/monitor/monitor-page';
import { ProjectorPage } from '../src/app/projector/projector-page';
import { EmbedPage } from '../src/app/spectator/embed-page';
import { SpectatorPage } from '../src/app/spectator/spectator-page';
import { FakeServer } from './support/fake-server';
import { alerts, choose, field, fill, open, reload, tap, text, unfold, wait } from './support/page';
import { score, won } from './support/scoring';

const remembered = () => localStorage.getItem('plunge.language');

/** A phone that has recorded one game. */
async function midMatch() {
  const server = await FakeServer.with(['Owls', 'Foxes']);
  await server.publish();
  const [{ id, teams }] = server.event.phone().view().matches;
  await open(monitorArea, `/m#${server.event.desk().tables[0].code}`);
  await tap('Yes, start scoring', won(teams.a.name));
  const lastEntry = async () => (await server.ok('GET', `matches/${id}/sheets`)).sheets[0].entries.at(-1);
  return { a: teams.a.name, lastEntry };
}

it('switches in mid-match, and remembers it', async () => {
  await midMatch();
  const address = location.href;
  await tap('More', 'Español', 'Cerrar');
  expect([score(), location.href]).toEqual([[10, 0], address]);
  expect([document.documentElement.lang, document.title]).toEqual(['es', 'Mesa 1 · Plunge Console']);
  expect(text()).toContain('Recibido en la mesa de control');

  await reload();
  expect(text()).toContain('Juego 2');
  await tap('Más', 'English', 'Close');
  expect(text()).toContain('Game 2');
  expect([score(), remembered()]).toEqual([[10, 0], 'en']);
});

it('keeps a half-typed compliment, and stores a ready-made one alike in both languages', async () => {
  const { a, lastEntry } = await midMatch();
  await tap('Finish match', 'Submit the result');
  await unfold('Add a compliment');
  await fill(`Something good about ${a}`, 'Muy amab');
  await tap('More', 'Español', 'Cerrar');
  expect(field(`Algo bueno sobre ${a}`).value).toBe('Muy amab');

  await choose(`Elegir un elogio para ${a}`, 'Nunca se rindieron.');
  expect(field(`Algo bueno sobre ${a}`).value).toBe('Muy amab Nunca se rindieron.');
  await fill(`Algo bueno sobre ${a}`, 'Muy amables. Nunca se rindieron.');
  await wait(3000);
  expect(await lastEntry()).toMatchObject({ compliment: 'Muy amables. You never gave up.' });
});

it('says so when a language cannot be loaded, and loads it on another try', async () => {
  await midMatch();
  const online = globalThis.fetch;
  globalThis.fetch = () => Promise.reject(new TypeError('Failed to fetch'));
  await tap('More', 'Español').finally(() => (globalThis.fetch = online));
  expect(alerts()).toContain('That language could not be loaded');
  expect([document.documentElement.lang, remembered()]).toEqual(['en', null]);

  await tap('Español');
  expect([alerts(), remembered()]).toEqual(['', 'es']);
  await tap('Cerrar');
  expect(score()).toEqual([10, 0]);
});

it('says so when an upgrade has taken away the language that this page would load', async () => {
  await midMatch();
  const online = globalThis.fetch;
  globalThis.fetch = async () => ({ ok: false, status: 404 }) as Response;
  await tap('More', 'Español').finally(() => (globalThis.fetch = online));
  expect(alerts()).toContain('needs a newer version of this page');
});

it("takes an embed's language from its address, and does not remember it", async () => {
  await FakeServer.with(['Owls', 'Foxes']);
  await open({ page: EmbedPage }, '/embed?language=es');
  expect(text()).toContain('No se encontró este evento');
  expect(remembered()).toBeNull();
});

const LUNCH = { audience: 'everyone', text: 'Lunch is next', translations: { es: 'Sigue el almuerzo' } };

it("shows a parent an announcement's version in their language, or else its text", async () => {
  const server = await FakeServer.with(['Owls', 'Foxes']);
  await server.ok('POST', 'announcements', LUNCH);
  await server.ok('POST', 'announcements', { audience: 'everyone', text: 'Bus at 3' });
  await open({ page: SpectatorPage }, `/?event=${server.event.facts.event.slug}`);
  expect(text()).not.toContain('Sigue el almuerzo');
  await tap('Español');
  for (const shown of ['Sigue el almuerzo', 'Bus at 3']) expect(text()).toContain(shown);
  expect(text()).not.toContain('Lunch is next');
});

it('puts a projector in the language that the desk sets, and leaves its browser alone', async () => {
  const server = await FakeServer.with(['Owls', 'Foxes']);
  await server.ok('POST', 'announcements', LUNCH);
  server.routes['GET public/events'] = () => ({ events: [] });
  const { id } = await server.ok('POST', 'projectors', { name: 'Gym' });
  await open({ page: ProjectorPage }, `/projector?event=${server.event.facts.event.slug}&projector=${id}`);
  expect(text()).toMatch(/Lunch is next\s*Sigue el almuerzo.*Next page/);

  await server.ok('PATCH', `projectors/${id}`, { language: 'es' });
  expect(text()).toMatch(/Sigue el almuerzo\s*Lunch is next.*Página siguiente/);
  expect([document.documentElement.lang, remembered()]).toEqual(['es', null]);
  await server.ok('PATCH', `projectors/${id}`, { language: null });
  expect(text()).toContain('Next page');
});
