import { MemoryEvent } from '../../testing/memory-event';
import { expectRefusal } from '../../testing/refused';
import { announce, takeAnnouncementDown } from './announcements';
import { addProjector, changeShow, removeProjector, steerProjector } from './show';

const LUNCH = { text: 'Lunch', translations: { es: 'Almuerzo' }, audience: 'everyone' } as const;
const deskAt = (event: MemoryEvent, id: string) => ({ desk: { id, seen: event.desk().lastAction } });
const projectorOf = (event: MemoryEvent) => event.view('public/{slug}/projectors').projectors[0];

let event: MemoryEvent;
beforeEach(async () => {
  event = await MemoryEvent.create(['A', 'B']);
});

it("keeps a projector's language through other changes, and through a removal that is undone", async () => {
  const { id } = await event.run(addProjector, { name: 'Gym' });
  expect(projectorOf(event).language).toBeNull();
  await event.run(steerProjector, id, { language: 'es' });
  await event.run(steerProjector, id, { view: 'clock' });
  await event.run(removeProjector, id);
  await event.undo();
  expect(projectorOf(event).language).toBe('es');
  await event.run(steerProjector, id, { language: null });
  expect(projectorOf(event).language).toBeNull();
});

it("notes the printouts' language in History, where it can be undone", async () => {
  await event.run(changeShow, { printLanguage: 'es' });
  expect(event.desk().event.printLanguage).toBe('es');
  expect((await event.history())[0].summary).toBe('Set the language of printouts to Español.');
  await event.undo();
  expect(event.desk().event.printLanguage).toBeNull();
});

it("refuses a language for printouts over another desk's unseen choice", async () => {
  const stale = deskAt(event, 'stale');
  await event.run(changeShow, { printLanguage: 'es' });
  const change = event.act((transaction) => changeShow(transaction, { printLanguage: 'en' }), stale);
  await expectRefusal(change, 'conflict', /language of printouts/);
});

it('sends translations to the desk, the tables and the public, and brings them back with an undo', async () => {
  const { id } = await event.run(announce, LUNCH);
  await event.run(announce, { text: 'Secret', translations: { es: 'Secreto' }, audience: 'monitors' });
  await event.run(takeAnnouncementDown, id);
  await event.undo();
  for (const view of [event.desk(), event.phone().view()])
    expect(view.announcements.map(({ translations }) => translations?.es).sort()).toEqual([
      'Almuerzo',
      'Secreto',
    ]);
  expect(event.view('public/{slug}').announcements).toMatchObject([{ translations: { es: 'Almuerzo' } }]);
});

it("refuses another desk's unseen announcement again, but not with a translation that it lacked", async () => {
  const stale = deskAt(event, 'stale');
  const again = (change: object) =>
    event.act((transaction) => announce(transaction, { ...LUNCH, ...change }), stale);
  await event.run(announce, { text: 'Lunch', audience: 'everyone' });
  await expectRefusal(again({ translations: {} }), 'conflict', /Made an announcement/);
  await again({});
  expect(event.desk().announcements).toHaveLength(2);
});

it('leaves out of every view a stored language that has no catalog', async () => {
  const projector = await event.run(addProjector, { name: 'Gym' });
  const { id } = await event.run(announce, LUNCH);
  await event.write(async (transaction) => {
    await transaction.updateEvent({ printLanguage: 'tlh' });
    await transaction.update('projectors', projector.id, { language: 'tlh' });
    await transaction.update('announcements', id, { translations: { tlh: 'megh' } });
  });
  expect([event.desk().event.printLanguage, projectorOf(event).language]).toEqual([null, null]);
  expect(JSON.stringify([event.desk(), event.view('public/{slug}')])).not.toContain('tlh');
});
