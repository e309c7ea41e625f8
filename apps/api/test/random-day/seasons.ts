// The day's event in a season, whatever has been undone, hidden, erased or restored.
import type { RandomDay } from './day';
import { PLAYER } from './rules/privacy';
import { ensure, same } from './step';

/** A restore may have taken the season away, or the event out of it. */
export async function daysSeason(day: RandomDay) {
  const { organizer } = day.server;
  const eventIds = [day.event.id];
  const known = (await organizer.ok('GET', 'seasons')).seasons.find(
    ({ name }) => name === 'Season of the day',
  );
  const season = known ?? (await organizer.ok('POST', 'seasons', { name: 'Season of the day' }));
  await day.take({ kind: 'season' }, 'add to the season', undefined, () =>
    organizer.send('POST', `seasons/${season.id}/events`, { eventIds }),
  );
  return season;
}

export async function checkSeason(day: RandomDay) {
  const { id, slug } = await daysSeason(day);
  const { text, body } = await day.server.stranger().send('GET', `public/seasons/${slug}`);
  const { event } = day.facts;
  const secrets = [PLAYER, event.id, ...(event.listed ? [] : [event.slug])];
  ensure(!secrets.some((secret) => text.includes(secret)), "The season's page gives a secret away.");

  const { state } = (await day.server.organizer.ok('GET', 'events')).events.find(
    (each) => each.id === event.id,
  );
  const hides = day.facts.rounds.all.some(
    ({ number, publishedAt }) => publishedAt !== null && number >= (event.hiddenFromRound ?? Infinity),
  );
  const counts = state === 'finished' && !hides;
  ensure(
    (body.events[0].state === 'counted') === counts,
    `The season has the event as ${body.events[0].state}.`,
  );
  ensure(counts || body.divisions.length === 0, 'The season has points from an event that does not count.');

  // With one event, no team that stayed may have fewer points than one that it finished ahead of.
  for (const { name, teams } of (await day.server.organizer.ok('GET', `seasons/${id}`)).divisions) {
    const divisionId = day.facts.divisions.all.find((division) => division.name === name).id;
    const { places } = day.view('desk/{eventId}/divisions/{divisionId}/stages', { divisionId });
    const order = teams
      .filter(({ results }) => !results[0].finish.withdrawn)
      .flatMap(({ members }) => places.find((row) => row.id === members[0].id)?.place ?? []);
    ensure(
      same(
        order,
        order.toSorted((x, y) => x - y),
      ),
      'The season is not in the order of the final places.',
    );
  }
  if (day.chance(0.3))
    await day.server.organizer.ok('DELETE', day.pick([`seasons/${id}`, `seasons/${id}/events/${event.id}`]));
}
