// The routes for packets and for an event's top ranks. Their rules are tested in libs/event.
import { coachOf } from '../support/coach';
import { useServer } from '../support/test-server';
import { AwardedEvent } from './awarded-event';

const server = useServer();

async function finishedDay() {
  const event = await server.event([
    { name: 'Owls', schools: ['Oak'], players: ['Ada Park'] },
    { name: 'Hawks', schools: ['Pine'], players: ['Ben Ode'] },
    ...['Foxes', 'Ants'].map((name) => ({ name, schools: ['Pine'] })),
  ]);
  const day = await AwardedEvent.of(event, 3);
  for (let round = 0; round < 3; round++) await day.play();
  return day;
}

it("gives a coach the school's own packet, which erasure reaches", async () => {
  const day = await finishedDay();
  const { event } = day;
  await event.ok('PUT', 'compliments', { approvals: [{ teamId: day.id('Owls'), compliment: 'So kind' }] });
  const coach = await coachOf(event, 'Oak');
  const own = async () => (await coach.client.ok('GET', 'coach/packet')).packets;
  expect(await own()).toEqual((await event.ok('GET', 'packets')).packets.slice(0, 1));
  expect(await own()).toMatchObject([
    { teams: [{ players: ['Ada Park'], compliment: 'So kind', awards: [] }] },
  ]);
  expect((await event.ok('GET', 'packets?unrevealed=include')).packets[0].teams[0].awards).toMatchObject([
    { place: 1 },
  ]);
  expect(
    (await coach.client.ok('GET', 'coach/packet?unrevealed=include')).packets[0].teams[0].awards,
  ).toEqual([]);

  await event.ok('POST', 'erasure');
  expect(await own()).toMatchObject([{ teams: [{ players: [], compliment: null, record: { wins: 3 } }] }]);
});

it('ranks only the top in the public files, and keeps the choice in a copy', async () => {
  const { event } = await finishedDay();
  expect((await event.send('PATCH', '', { rankTop: 0 })).body.message).toBe(
    'The number of teams to rank must be from 1 to 100.',
  );
  await event.ok('PATCH', '', { rankTop: 1 });
  const read = (file: string) => fetch(`${event.organizer.origin}/api/public/events/${event.slug}/${file}`);
  const { standings } = await (await read('standings')).json();
  expect(standings.map(({ rank, team }) => `${rank} ${team}`)).toEqual([
    '1 Owls',
    'null Ants',
    'null Foxes',
    'null Hawks',
  ]);
  const page = (await (await read('results.html')).text()).replace(/<[^>]+>/g, ' ').replace(/\s+/g, ' ');
  expect(page).toContain('alphabetical order Team W–L–T Ants Pine 0–3–0 Foxes Pine 1–2–0 Hawks Pine 2–1–0');
  expect(page).not.toContain('Withdrawn');

  const copy = await event.ok('POST', 'copies', { name: 'Next year', keepTeams: false });
  const made = await event.organizer.ok('POST', 'events', { name: 'Club', rankTop: 5 });
  const topOf = async ({ id }) =>
    (await event.organizer.snapshot('desk/{eventId}', { eventId: id })).event.rankTop;
  expect([await topOf(copy), await topOf(made)]).toEqual([1, 5]);
});
