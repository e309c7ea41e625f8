// The routes for ratings, awards, the ceremony and projectors. Their rules are tested in libs/event.
import { useServer } from '../support/test-server';
import { AwardedEvent } from './awarded-event';

const server = useServer();
const approve = (day: AwardedEvent, compliment: string) =>
  day.event.send('PUT', 'compliments', { approvals: [{ teamId: day.id('Ants'), compliment }] });

/** Ants have beaten Bees, and both have the lowest mark for teamwork. */
async function finishedDay() {
  const day = await AwardedEvent.of(await server.event(['Ants', 'Bees']));
  const [{ matchId }] = await day.play(() => ({ teamwork: 1 }));
  return { day, event: day.event, ratings: `matches/${matchId}/ratings` };
}

async function goOn(day: AwardedEvent, steps: number) {
  for (let step = 0; step < steps; step++)
    await day.event.ok('PUT', 'ceremony', (await day.view()).ceremony.next);
}

it('adds, renames, removes, spreads, gives and reveals awards', async () => {
  const { day, event } = await finishedDay();
  const { id } = await event.ok('POST', 'awards', { title: 'Best hats' });
  await event.ok('PATCH', `awards/${id}`, { title: 'Finest hats' });
  await day.choose('Finest hats', 'Bees');
  await event.ok('DELETE', `awards/${await day.awardId('Sportsmanship')}`);
  await event.ok('PUT', 'awards/places', { divisionId: (await event.team('Ants')).divisionId, count: 1 });
  await event.ok('PUT', 'awards/spread', { spread: true });
  await event.ok('POST', 'awards/reveal', { awardIds: [id], revealed: true });
  expect((await day.view()).awards.map(({ title }) => title)).toEqual([
    'First place',
    'Teamwork',
    'Finest hats',
  ]);
  expect((await day.shortlist()).names).toEqual(['Bees']);
  expect((await day.shown()).awards).toMatchObject([{ title: 'Finest hats', winners: [{ name: 'Bees' }] }]);
});

it('dismisses a low rating, and refuses a mark off the scale', async () => {
  const { day, event, ratings } = await finishedDay();
  await event.ok('POST', `${ratings}/seen`, { teamId: day.id('Bees'), conduct: 'teamwork' });
  expect((await event.floor()).ratings.low).toMatchObject([{ teamId: day.id('Ants') }]);
  expect((await event.send('PATCH', ratings, { a: { teamwork: 6 }, b: {} })).body).toMatchObject({
    message: 'A rating must be from 1 to 5.',
    path: ['a', 'teamwork'],
  });
});

describe('a compliment', () => {
  it('is refused if blank, too long or not text', async () => {
    const day = await AwardedEvent.of(await server.event(['Ants', 'Bees']));
    for (const text of [' \n', 'x'.repeat(281), 'a\0b']) expect((await approve(day, text)).status).toBe(400);
  });

  it("is stored as typed, and goes when the children's names are erased, approved or from paper", async () => {
    const { day, event, ratings } = await finishedDay();
    const compliment = ' <b>Zoë</b> & co:\n"=1+1"  很好 ';
    const rating = { teamwork: 4, compliment };
    await event.ok('PATCH', ratings, { a: rating, b: rating });
    await approve(day, compliment);
    expect(await day.compliments('Ants')).toEqual({ approved: compliment, offered: [compliment] });
    await event.ok('POST', 'erasure');
    expect(await day.compliments('Ants')).toEqual({ approved: null, offered: [] });
    expect(await day.evidence('Ants')).toMatchObject([{ mark: 4 }]);
  });
});

describe('the ceremony', () => {
  it('survives a restart, and can be broken off or ended', async () => {
    const { day, event } = await finishedDay();
    await event.ok('PATCH', 'show', { hiddenFromRound: 1 });
    await goOn(day, 3);
    await server.stop();
    await server.start();
    expect((await day.shown()).ceremony).toMatchObject({
      award: { title: 'Second place', winners: [{ name: 'Bees' }] },
    });
    expect((await (await event.phone()).view()).awards).toMatchObject([{ title: 'Second place' }]);

    await event.ok('DELETE', 'ceremony');
    expect(await day.shown()).toMatchObject({ ceremony: null, hiddenFromRound: 1 });
    await goOn(day, 1);
    await event.ok('POST', 'ceremony/end');
    expect(await day.shown()).toMatchObject({ ceremony: null, hiddenFromRound: null });
  });

  it('goes into an event file where it stands, and not into a copy', async () => {
    const { day } = await finishedDay();
    await approve(day, 'Kind');
    await goOn(day, 3);
    const { organizer } = server;
    const opened = await organizer.ok(
      'POST',
      'event-files',
      await organizer.download(`events/${day.event.id}/file`),
    );
    expect((await organizer.snapshot('public/{slug}', opened)).ceremony).toEqual(
      (await day.shown()).ceremony,
    );
    const copy = await day.event.ok('POST', 'copies', { name: 'Next year', keepTeams: true });
    expect(await organizer.snapshot('public/{slug}', copy)).toMatchObject({ ceremony: null, awards: [] });
    const { teams } = await organizer.snapshot('desk/{eventId}/compliments', { eventId: copy.id });
    expect(Object.values(teams).map(({ approved }) => approved)).toEqual([null, null]);
  });
});

it('steers and removes a projector, and refuses its name again, an unknown view and a round 0', async () => {
  const event = await server.event(['A', 'B']);
  const projectors = async () =>
    (await server.stranger().snapshot('public/{slug}/projectors', event)).projectors;
  const { id } = await event.ok('POST', 'projectors', { name: 'Gym' });
  await event.ok('PATCH', `projectors/${id}`, { view: 'clock', chime: true });
  expect((await event.send('POST', 'projectors', { name: ' gym' })).body.message).toBe(
    'There is already a projector named "Gym".',
  );
  expect((await event.send('PATCH', `projectors/${id}`, { view: 'ratings' })).body.code).toBe('bad-input');
  expect((await event.send('PATCH', 'show', { hiddenFromRound: 0 })).body.code).toBe('bad-input');
  expect(await projectors()).toEqual([
    { id, name: 'Gym', view: 'clock', chime: true, divisionId: null, language: null },
  ]);
  await event.ok('DELETE', `projectors/${id}`);
  expect(await projectors()).toEqual([]);
});
