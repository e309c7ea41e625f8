import { Client } from './client';
import type { TestEvent } from './test-event';

export const holderOf = (origin: string, token: string) =>
  new Client(origin, { authorization: `Bearer ${token}` });

/** Adds a school, and gives its coach's side of the link. */
export async function coachOf(event: Pick<TestEvent, 'ok' | 'organizer'>, name: string, more: object = {}) {
  const { id, token }: { id: string; token: string } = await event.ok('POST', 'schools', { name, ...more });
  const client = holderOf(event.organizer.origin, token);
  return {
    id,
    token,
    client,
    entry: () => client.ok('GET', 'coach'),
    enter: (team: string, fields: object = {}) => client.ok('POST', 'coach/teams', { name: team, ...fields }),
    status: async () => (await client.send('GET', 'coach')).status,
  };
}

export const signUpOf = (event: Pick<TestEvent, 'id' | 'organizer'>) =>
  event.organizer.snapshot('desk/{eventId}/sign-up', { eventId: event.id });
