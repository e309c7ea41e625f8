import { setTableLimit } from '@plunge/event';
import { matchKey, resultCodes } from '@plunge/scoresheet/codes';
import { desk } from './support/desk';
import { FakeServer } from './support/fake-server';
import { alerts, field, fill, find, follow, open, tap, text } from './support/page';

const BOX = 'Or type the short code';

it('takes short codes where there is no camera, and lists the tables of this wave that are still to come', async () => {
  const server = await FakeServer.with(['Ants', 'Bees', 'Cranes', 'Doves', 'Eels', 'Foxes']);
  const { event } = server;
  await event.run(setTableLimit, { limit: 2 });
  await server.publish();
  await open(desk, `/desk/events/${event.facts.event.id}/round`);
  await follow('Scan results');
  expect(text()).toContain('Still to come: tables 1 and 2. 1 more match is waiting for a later wave.');
  expect(text()).toContain('The browser does not allow a camera at this address.');

  const sheet = event.tapped(event.phone(2).newSheet(), 'a', 'a', 'b', 'submit');
  const { typed } = resultCodes(matchKey(event.facts.event.id, sheet), sheet)!;
  await fill(BOX, typed.slice(1));
  await tap('Save the result');
  expect([alerts(), field(BOX).value]).toEqual([expect.stringContaining('wrong or missing'), typed.slice(1)]);

  await fill(BOX, typed.toLowerCase());
  await tap('Save the result');
  const latest = text(find('status', 'Latest result'));
  expect(latest).toContain(`20 for ${sheet.teams.a.name}, 10 for ${sheet.teams.b.name}`);
  expect(latest).toContain('Saved. Some ratings are missing.');
  expect([alerts(), field(BOX).value]).toEqual(['', '']);
  expect(text()).toContain('Still to come: table 1.');
});
