import type { Type } from '@angular/core';
import { EmbedPage } from '../src/app/spectator/embed-page';
import { SpectatorPage } from '../src/app/spectator/spectator-page';
import { FakeServer } from './support/fake-server';
import { find, follow, open, text } from './support/page';

const openEvent = ({ event }: FakeServer, page: Type<unknown> = SpectatorPage) =>
  open({ page }, `/?event=${event.facts.event.slug}`);

it('leaves a parent on the matches when a prize is given between rounds', async () => {
  const server = await FakeServer.with(['Águilas', 'Owls', 'Foxes', 'Hawks']);
  await server.publish();
  await openEvent(server);
  const { id } = await server.ok('POST', 'awards', { title: 'Best hats' });
  await server.ok('PUT', `awards/${id}/winners`, { teamIds: [server.event.team('Águilas').id] });
  await server.ok('POST', 'awards/reveal', { awardIds: [id], revealed: true });

  expect(find('link', 'Matches').getAttribute('aria-current')).toBe('true');
  await follow('Awards');
  expect(text(find('region', 'Awards'))).toMatch(/Best hats\s*Águilas/);
});

it.each([
  ['event page', SpectatorPage],
  ['embed', EmbedPage],
])('leaves a division with no teams off the %s, even if it comes first', async (_, page) => {
  const server = await FakeServer.with([
    { name: 'Gone', division: 'Junior' },
    ...['Foxes', 'Hawks'].map((name) => ({ name, division: 'Senior' })),
  ]);
  const { event } = server;
  await server.ok('DELETE', `teams/${event.team('Gone').id}`);
  expect(event.desk().divisions.map(({ name }) => name)).toEqual(['Junior', 'Senior']);
  await server.ok('PATCH', `divisions/${event.desk().divisions[1].id}`, { ownClock: true });
  await server.publish();
  await openEvent(server, page);
  expect(text()).toContain('Foxes');
  await server.finishRound();
  expect(text()).toContain('Foxes');
  expect(document.body.textContent).not.toContain('Junior');
});
