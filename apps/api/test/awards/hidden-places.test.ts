import { publicBytes } from '../support/public-bytes';
import { StagedEvent } from '../support/staged-event';
import { useServer } from '../support/test-server';
import { AwardedEvent } from './awarded-event';

const server = useServer();
const hide = (event, hiddenFromRound) => event.ok('PATCH', 'show', { hiddenFromRound });
const reveal = (event, awards, revealed = true) =>
  event.send('POST', 'awards/reveal', { awardIds: awards.map(({ id }) => id), revealed });
const deskView = (event) => event.organizer.snapshot('desk/{eventId}/awards', { eventId: event.id });
const placesOf = async (event) => (await deskView(event)).awards.filter(({ kind }) => kind === 'place');
const publicPlaces = async ({ slug }) =>
  (await server.stranger().snapshot('public/{slug}', { slug })).awards.map(
    ({ place, winners }) => `${place} ${winners.map(({ name }) => name)}`,
  );

/** A has won round 1, and round 2 is still to be published. */
async function afterRoundOne() {
  const event = await server.event(['A', 'B']);
  const day = await StagedEvent.of(event, [{ kind: 'swiss', plannedRounds: 2 }]);
  await day.play(1);
  return { event, day };
}

async function withHiddenRound() {
  const { event, day } = await afterRoundOne();
  await hide(event, 2);
  await day.play();
  return { event, day, places: await placesOf(event) };
}

describe('while results are hidden', () => {
  it('revealing all the awards at once is refused, and reveals none', async () => {
    const { event } = await withHiddenRound();
    const { awards } = await deskView(event);
    expect(await reveal(event, awards)).toMatchObject({
      status: 409,
      body: { message: expect.stringContaining('hidden results') },
    });
    expect(await publicPlaces(event)).toEqual([]);
    const others = awards.filter(({ resultsHidden }) => !resultsHidden);
    expect(others.map(({ title }) => title)).toEqual(['Teamwork', 'Sportsmanship']);
    expect((await reveal(event, others)).status).toBe(204);
  });

  it('a revealed place stays as it was revealed, until it is revealed again or the results are shown', async () => {
    const { event, day, places } = await withHiddenRound();
    await reveal(event, [places[0]]);
    const before = await publicBytes(event);
    await day.enter('B 90–10 A');
    expect(await publicBytes(event)).toEqual(before);
    expect([await publicPlaces(event), (await (await event.phone()).view()).awards]).toMatchObject([
      ['1 A'],
      [{ winners: [{ name: 'A' }] }],
    ]);
    expect((await placesOf(event))[0].shownInstead).toEqual([(await event.team('A')).id]);

    await reveal(event, [places[0]]);
    expect([await publicPlaces(event), (await placesOf(event))[0].shownInstead]).toEqual([['1 B'], null]);
    await day.enter('A 90–10 B');
    await hide(event, null);
    expect(await publicPlaces(event)).toEqual(['1 A']);
    await hide(event, 2);
    expect(await publicPlaces(event)).toEqual([]);
  });

  it('places that were revealed earlier leave the public page with the first hidden round', async () => {
    const { event, day } = await afterRoundOne();
    await hide(event, 2);
    expect((await reveal(event, await placesOf(event))).status).toBe(204);
    expect(await publicPlaces(event)).toEqual(['1 A', '2 B']);
    await event.publish();
    await day.enter('B 90–10 A');
    expect(await publicPlaces(event)).toEqual([]);
    await hide(event, null);
    expect(await publicPlaces(event)).toEqual(['1 B', '2 A']);
  });

  it('undoing a Hide brings back the winners that were revealed, not the hidden ones', async () => {
    const { event, day, places } = await withHiddenRound();
    await reveal(event, [places[0]]);
    await reveal(event, [places[0]], false);
    const [hid] = (await event.ok('GET', 'history')).actions;
    await day.enter('B 90–10 A');
    await event.ok('POST', `history/${hid.id}/undo`);
    expect(await publicPlaces(event)).toEqual(['1 A']);
  });

  it('the ceremony presents a place again if a correction has changed its winners', async () => {
    const { event, day, places } = await withHiddenRound();
    const goOn = async () => event.ok('PUT', 'ceremony', (await deskView(event)).ceremony.next);
    for (let step = 0; step < 5; step++) await goOn();
    await day.enter('B 90–10 A');
    expect(await publicPlaces(event)).toEqual(['1 A', '2 B']);
    expect((await deskView(event)).ceremony.next).toEqual({ show: 'title', awardId: places[1].id });
    for (let step = 0; step < 4; step++) await goOn();
    expect(await publicPlaces(event)).toEqual(['1 B', '2 A']);
    expect((await deskView(event)).ceremony.next).toEqual({ show: 'closing' });
  });
});

it("a division that finished before the hidden rounds can have its places, which stay off the other's tables", async () => {
  const teams = [...'ABCD'].map((name, index) => ({ name, division: index < 2 ? 'Junior' : 'Senior' }));
  const { event } = await AwardedEvent.of(await server.event(teams));
  const [junior, senior] = (await event.desk()).divisions;
  await event.ok('PATCH', `stages/${senior.stages[0].id}`, { plannedRounds: 2 });
  await hide(event, 2);
  await event.publish();
  await event.finishRound();

  const places = (await placesOf(event)).filter(({ divisionId }) => divisionId === junior.id);
  await reveal(event, places);
  const tables = [await (await event.phone(1)).view(), await (await event.phone(2)).view()];
  expect(tables.map(({ matches, awards }) => `${matches.at(-1).division} ${awards.length}`).sort()).toEqual([
    'Junior 2',
    'Senior 0',
  ]);

  await event.publish();
  expect(await publicPlaces(event)).toEqual(['1 A', '2 B']);
  expect((await reveal(event, places)).status).toBe(204);
});
