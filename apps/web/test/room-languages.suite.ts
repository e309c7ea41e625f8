// The languages that the desk chooses for the room: of printouts, a projector and an announcement.
import { addProjector, changeShow } from '@plunge/event';
import { TRANSLATORS } from '@plunge/i18n/catalogs';
import { chooseLanguage } from '../src/app/ui/language';
import { desk } from './support/desk';
import { FakeServer } from './support/fake-server';
import { alerts, all, check, choose, field, fill, open, tap, text, wait } from './support/page';

let event: FakeServer['event'];
beforeEach(async () => {
  ({ event } = await FakeServer.with(['Owls', 'Foxes']));
});

const openScreen = (path: string) => open(desk, `/desk/events/${event.facts.event.id}/${path}`);
const paper = () => document.querySelector<HTMLElement>('.paper');

it('sends an announcement in two languages, and leaves out a box that is empty', async () => {
  await openScreen('show/announcements');
  await fill('Message', 'Lunch');
  await tap('Add Spanish');
  expect(document.activeElement).toBe(field(/^Message in Spanish/));
  await fill(/^Message in Spanish/, 'Almuerzo');
  await tap('Send');
  await fill('Message', 'Recess');
  await tap('Send');
  expect(event.desk().announcements.map(({ text, translations }) => [text, translations])).toEqual([
    ['Recess', undefined],
    ['Lunch', { es: 'Almuerzo' }],
  ]);
  expect(text()).toContain('Almuerzo');
});

it("sets a projector's language, and gives the choice back to its browser", async () => {
  await event.run(addProjector, { name: 'Gym' });
  await openScreen('show/projectors');
  await choose(/^Language/, 'Español');
  expect(event.facts.projectors.all[0].language).toBe('es');
  await choose(/^Language/, 'Same as its browser');
  expect(event.facts.projectors.all[0].language).toBeNull();
});

it("prints in the desk's language until the event has one", async () => {
  await openScreen('print/paper?what=players');
  await chooseLanguage('es');
  await wait();
  expect([paper().lang, text(paper())]).toEqual(['es', expect.stringContaining('Quién está en cada equipo')]);
  await choose(/^Idioma de impresión/, 'English');
  expect([paper().lang, text(paper())]).toEqual(['en', expect.stringContaining('Who is on which team')]);
  expect(event.desk().event.printLanguage).toBe('en');
});

it('has nothing to print while the language cannot be loaded', async () => {
  await openScreen('print/paper?what=players');
  const online = globalThis.fetch;
  globalThis.fetch = (url, options) =>
    String(url).startsWith('messages/')
      ? Promise.reject(new TypeError('Failed to fetch'))
      : online(url, options);
  await choose(/^Language of printouts/, 'Español').finally(() => (globalThis.fetch = online));
  expect([paper(), all('button', 'Print')]).toEqual([null, []]);
  expect(alerts()).toContain('could not be loaded');
  await tap('Try again');
  expect(text(paper())).toContain('Quién está en cada equipo');
});

it("follows another desk's choice on the certificates", async () => {
  await event.run(changeShow, { printLanguage: 'es' });
  await openScreen('awards/certificates');
  await check('Everyone who participated');
  expect(text()).toContain('Certificado de participación');
});

it('keeps a default title translatable when it is saved unchanged', async () => {
  await openScreen('awards');
  await chooseLanguage('es');
  await wait();
  await tap(/^Editar ?Trabajo en equipo/, 'Guardar el premio');
  expect(event.facts.awards.all.map(({ title }) => title)).toContain('Teamwork');
});

it.each(Object.entries(TRANSLATORS))(
  "names the phone's real buttons in the monitor's guide, in %s",
  (_, t) => {
    const named = (
      ['check', 'finish', 'batteryRemedy', 'missingRemedy', 'disputeRemedy', 'wrongTapRemedy'] as const
    ).flatMap((key) => t.parts(`print.guide.${key}`).filter((_, index) => index % 2));
    const buttons = [
      'monitor.start',
      'monitor.finish',
      'monitor.submit',
      'monitor.takeOver',
      'monitor.teamMissing',
      'monitor.help',
      'common.undo',
      'scoring.change',
    ] as const;
    expect(named).toEqual(buttons.map((key) => t(key)));
  },
);
