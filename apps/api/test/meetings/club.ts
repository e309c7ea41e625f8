import { TestEvent, tapped } from '../support/test-event';
import type { Client } from '../support/client';

/** A club's first meeting, of one round, which is being played. */
export async function firstMeeting(organizer: Client, name = 'Friday Club') {
  const teams = ['Owls', 'Foxes', 'Hawks', 'Otters'].map((team) => ({
    name: team,
    players: [`Ada ${team}son`],
  }));
  const event = await TestEvent.create(organizer, teams, name);
  await event.ok('PATCH', `stages/${(await event.desk()).divisions[0].stages[0].id}`, { plannedRounds: 1 });
  await event.publish();
  return event;
}

export async function nextAfter(event: TestEvent, body = {}) {
  const { id, slug } = await event.ok('POST', 'next-meeting', { unfinished: true, ...body });
  return new TestEvent(event.organizer, id, slug);
}

/** Table 1's phone, with a finished sheet that it has not sent. */
export async function offlinePhone(event: TestEvent) {
  const phone = await event.phone();
  return { ...phone, sheet: tapped(await phone.newSheet(), 'a', 'submit') };
}

export const codesOf = async (event: TestEvent) => (await event.desk()).tables.map(({ code }) => code);
export const resultsOf = async (event: TestEvent) =>
  (await event.floor()).matches.filter(({ result }) => result).length;

export async function remove(event: TestEvent) {
  await event.ok('PUT', 'archived', { archived: true });
  await event.ok('DELETE', '');
}
