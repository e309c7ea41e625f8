// The site's address at the desk, and the slips and links that it makes.
import { addSchools, changeEvent } from '@plunge/event';
import { CoachPage } from '../src/app/coach/coach-page';
import { desk } from './support/desk';
import { FakeServer } from './support/fake-server';
import { all, fill, follow, open, pressEnter, text, texts, wait } from './support/page';

const SITE = 'https://example.org/plunge/';

it("asks for the site's address, completes it, and then has a slip for each match", async () => {
  const server = await FakeServer.with([
    { name: 'Owls', players: ['Ana Ruiz'] },
    'Foxes',
    'Hawks',
    'Bees',
    'Ants',
  ]);
  const { event } = server;
  await server.publish();
  await open(desk, `/desk/events/${event.facts.event.id}/print/paper?what=slips`);
  await follow('Go to Without a network');
  await fill("Scoring site's address", ' example.org/plunge/index.html ');
  await pressEnter();
  expect(event.desk().event.siteAddress).toBe(SITE);
  await follow('Print match slips');
  expect(texts('pc-match-slip h2')).toEqual(['Table 1', 'Table 2']);
  expect(text()).not.toContain('Ana');
  await open(desk, `/desk/events/${event.facts.event.id}/round`);
  expect(text()).toContain('hand out match slips instead');
});

it("links a coach to practice on the console, or on the event's site once it has one", async () => {
  const { event } = await FakeServer.with([]);
  const [{ id }] = await event.run(addSchools, { schools: [{ name: 'Maple' }] });
  await open({ page: CoachPage }, `/coach#${id}`);
  const links = () => all('link', /practice|tournament round/).map((link) => link.getAttribute('href'));
  expect(links()).toEqual(['/practice', '/play#round', '/m#practice']);
  await event.run(changeEvent, { siteAddress: SITE });
  await wait(5000);
  expect(links()).toEqual([`${SITE}practice/`, `${SITE}play/#round`, `${SITE}pad/#practice`]);
});
