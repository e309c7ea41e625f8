import { request } from '../../connection/http';

/** Where a link that signs an organizer in leads: to a first event, to their only event, or to the list. */
export async function landingPath(): Promise<string> {
  const [newest, ...others] = (await request('GET events')).events;
  if (!newest) return '/desk/new';
  return others.length === 0 ? `/desk/events/${newest.id}` : '/desk';
}
