// What an event shows through the API, under the topic or the route that shows it.
import type { Client } from '../support/client';
import type { TestEvent } from '../support/test-event';

/** A route starts with a slash, and anything else is a topic. */
export async function placesOf(event: TestEvent) {
  const { divisions, teams } = await event.desk();
  const rounds = divisions.flatMap(({ stages }) => stages.flatMap((stage) => stage.rounds));
  const [desk, open] = [`desk/${event.id}`, `public/${event.slug}`];
  const places = [
    ...['', '/floor', '/standings', '/awards', '/compliments'].map((view) => desk + view),
    ...['', '/projectors', '/teams', `/teams/${teams[0].id}`].map((view) => open + view),
    ...divisions.flatMap(({ id }) => [
      `${desk}/divisions/${id}/stages`,
      ...['round', 'brackets', 'standings'].map((view) => `${open}/${id}/${view}`),
    ]),
    `/public/events/${event.slug}/standings`,
  ];
  for (const { id: roundId } of rounds) {
    const params = { eventId: event.id, roundId };
    const { matches } = await event.organizer.snapshot('desk/{eventId}/rounds/{roundId}', params);
    places.push(`${desk}/rounds/${roundId}`, `${desk}/rounds/${roundId}/ratings`);
    for (const { id, b } of matches) if (b !== null) places.push(`/events/${event.id}/matches/${id}/sheets`);
  }
  return places;
}

export async function shownAt(client: Client, places: string[]) {
  const shown: Record<string, unknown> = {};
  for (const place of places)
    shown[place] = await (place.startsWith('/') ? client.ok('GET', place.slice(1)) : client.peek(place));
  return shown;
}
