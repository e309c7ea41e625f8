// All that a stranger can get. Routes and topics come from the server's own lists, so a new one is covered unasked.
import { TOPIC_NAMES } from '@plunge/event';
import { Client } from './client';
import type { TestEvent } from './test-event';

/** A template with each of its placeholders filled in every way. */
function filled(template: string, values: Record<string, string[]>): string[] {
  const name = /\{(\w+)}/.exec(template)?.[1];
  if (!name) return [template];
  if (!values[name]) throw new Error(`Give ${template} some values for ${name}.`);
  return values[name].flatMap((value) => filled(template.replace(`{${name}}`, value), values));
}

export async function publicPaths(event: TestEvent) {
  const { divisions, teams, event: details } = await event.desk();
  const { seasons } = await event.organizer.ok('GET', 'seasons');
  const values = {
    slug: [event.slug],
    seasonSlug: seasons.filter(({ eventIds }) => eventIds.includes(event.id)).map(({ slug }) => slug),
    divisionId: divisions.map(({ id }) => id),
    teamId: teams.map(({ id }) => id),
    logoId: details.logoId ? [details.logoId] : [],
    number: ['1', '2', '3', '4', '5', '6'],
  };
  const described = Object.keys((await event.organizer.ok('GET', 'openapi.json')).paths).filter(
    (path) => details.date || !path.endsWith('.ics'),
  );
  const every = (templates: string[]) =>
    templates.filter((path) => path.startsWith('public/')).flatMap((path) => filled(path, values));
  const routes = described.map((path) =>
    path.replace('/api/', '').replace('seasons/{slug}', 'seasons/{seasonSlug}'),
  );
  return { routes: every(routes), topics: every(TOPIC_NAMES) };
}

/** By path: each route's headers and body, and each topic's frame and its answer over HTTP. */
export async function publicBytes(event: TestEvent) {
  const { routes, topics } = await publicPaths(event);
  const stranger = new Client(event.organizer.origin);
  const bytes: Record<string, string> = {};
  for (const route of routes) {
    const { status, headers, text } = await stranger.send('GET', route);
    if (status !== 200) throw new Error(`${route} gave ${status}.`);
    bytes[`GET ${route}`] =
      JSON.stringify([...headers].filter(([name]) => name !== 'date')) + text.replace(/^DTSTAMP:.*/gm, '');
  }
  const live = await stranger.connect();
  for (const topic of topics) {
    live.send('subscribe', { topic });
    bytes[topic] = String(await live.nextFrame());
    live.send('unsubscribe', { topic });
    if (JSON.parse(bytes[topic]).type !== 'snapshot') throw new Error(bytes[topic]);
  }
  live.socket.terminate();
  await Promise.all(
    topics.map(async (topic) => {
      const { status, headers, text } = await stranger.poll(topic);
      if (status !== 200) throw new Error(`${topic} gave ${status} over HTTP.`);
      bytes[`GET ${topic}`] = JSON.stringify([...headers].filter(([name]) => name !== 'date')) + text;
    }),
  );
  return bytes;
}
