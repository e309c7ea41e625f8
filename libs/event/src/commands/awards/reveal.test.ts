import { AwardedEvent } from '../../testing/awarded-event';
import { MemoryEvent } from '../../testing/memory-event';
import { publicViews } from '../../testing/public-views';
import { expectRefusal } from '../../testing/refused';
import { StagedEvent } from '../../testing/staged-event';
import { changeStage } from '../play/stages';
import { changeShow } from '../show/show';
import { chooseWinners, revealAwards } from './awards';
import { goToCeremonyStep } from './ceremony';

const hide = (event, hiddenFromRound) => event.run(changeShow, { hiddenFromRound });
const reveal = (event, awards, revealed = true) =>
  event.run(revealAwards, { awardIds: awards.map(({ id }) => id), revealed });
const deskView = (event) => event.view('desk/{eventId}/awards');
const placesOf = (event) => deskView(event).awards.filter(({ kind }) => kind === 'place');

const publicPlaces = (event) =>
  event
    .view('public/{slug}')
    .awards.map(({ place, winners }) => `${place} ${winners.map(({ name }) => name)}`);

/** A has won round 1, and round 2 is still to be published. */
async function afterRoundOne() {
  const event = await MemoryEvent.create(['A', 'B']);
  const day = await StagedEvent.of(event, [{ kind: 'swiss', plannedRounds: 2 }]);
  await day.play(1);
  return { event, day };
}

async function withHiddenRound() {
  const { event, day } = await afterRoundOne();
  await hide(event, 2);
  await day.play();
  return { event, day, places: placesOf(event) };
}

describe('while results are hidden', () => {
  it('revealing all the awards at once is refused, and reveals none', async () => {
    const { event } = await withHiddenRound();
    const { awards } = deskView(event);
    await expectRefusal(reveal(event, awards), 'conflict', /hidden results/);
    expect(publicPlaces(event)).toEqual([]);
    const others = awards.filter(({ resultsHidden }) => !resultsHidden);
    expect(others.map(({ title }) => title)).toEqual(['Teamwork', 'Sportsmanship']);
    await reveal(event, others);
  });

  it('a revealed place stays as it was revealed, until it is revealed again or the results are shown', async () => {
    const { event, day, places } = await withHiddenRound();
    await reveal(event, [places[0]]);
    const before = publicViews(event);
    await day.enter('B 90–10 A');
    expect(publicViews(event)).toEqual(before);
    expect([publicPlaces(event), event.phone().view().awards]).toMatchObject([
      ['1 A'],
      [{ winners: [{ name: 'A' }] }],
    ]);
    expect(placesOf(event)[0].shownInstead).toEqual([event.team('A').id]);

    await reveal(event, [places[0]]);
    expect([publicPlaces(event), placesOf(event)[0].shownInstead]).toEqual([['1 B'], null]);
    await day.enter('A 90–10 B');
    await hide(event, null);
    expect(publicPlaces(event)).toEqual(['1 A']);
    await hide(event, 2);
    expect(publicPlaces(event)).toEqual([]);
  });

  it('places that were revealed earlier leave the public page with the first hidden round', async () => {
    const { event, day } = await afterRoundOne();
    await hide(event, 2);
    await reveal(event, placesOf(event));
    expect(publicPlaces(event)).toEqual(['1 A', '2 B']);
    await event.publish();
    await day.enter('B 90–10 A');
    expect(publicPlaces(event)).toEqual([]);
    await hide(event, null);
    expect(publicPlaces(event)).toEqual(['1 B', '2 A']);
  });

  it('undoing a Hide brings back the winners that were revealed, not the hidden ones', async () => {
    const { event, day, places } = await withHiddenRound();
    await reveal(event, [places[0]]);
    await reveal(event, [places[0]], false);
    const [hid] = await event.history();
    await day.enter('B 90–10 A');
    await event.undo(hid.id);
    expect(publicPlaces(event)).toEqual(['1 A']);
  });

  it('the ceremony presents a place again if a correction has changed its winners', async () => {
    const { event, day, places } = await withHiddenRound();
    const goOn = () => event.run(goToCeremonyStep, deskView(event).ceremony.next);
    for (let step = 0; step < 5; step++) await goOn();
    await day.enter('B 90–10 A');
    expect(publicPlaces(event)).toEqual(['1 A', '2 B']);
    expect(deskView(event).ceremony.next).toEqual({ show: 'title', awardId: places[1].id });
    for (let step = 0; step < 4; step++) await goOn();
    expect(publicPlaces(event)).toEqual(['1 B', '2 A']);
    expect(deskView(event).ceremony.next).toEqual({ show: 'closing' });
  });
});

it("a division that finished before the hidden rounds can have its places, which stay off the other's tables", async () => {
  const teams = [...'ABCD'].map((name, index) => ({ name, division: index < 2 ? 'Junior' : 'Senior' }));
  const { event } = await AwardedEvent.of(await MemoryEvent.create(teams));
  const [junior, senior] = event.desk().divisions;
  await event.run(changeStage, senior.stages[0].id, { plannedRounds: 2 });
  await hide(event, 2);
  await event.publish();
  await event.finishRound();

  const places = placesOf(event).filter(({ divisionId }) => divisionId === junior.id);
  await reveal(event, places);
  const tables = [event.phone(1).view(), event.phone(2).view()];
  expect(tables.map(({ matches, awards }) => `${matches.at(-1).division} ${awards.length}`).sort()).toEqual([
    'Junior 2',
    'Senior 0',
  ]);

  await event.publish();
  expect(publicPlaces(event)).toEqual(['1 A', '2 B']);
  await reveal(event, places);
});

it('keeps a place as it was revealed when the first hidden round is changed', async () => {
  const { event, places } = await withHiddenRound();
  await reveal(event, [places[0]]);
  await hide(event, 1);
  expect(publicPlaces(event)).toEqual(['1 A']);
  await reveal(event, places, false);
  expect(publicPlaces(event)).toEqual([]);
});

it('does not count a draft as a hidden round', async () => {
  const { event } = await afterRoundOne();
  await hide(event, 2);
  await event.draft();
  await reveal(event, placesOf(event));
  expect(publicPlaces(event)).toEqual(['1 A', '2 B']);
});

it('shows no winners with the title of an award, even one that is public already', async () => {
  const { event, places } = await withHiddenRound();
  await event.run(goToCeremonyStep, { show: 'title', awardId: places[0].id });
  await reveal(event, [places[0]]);
  expect(event.view('public/{slug}').ceremony).toMatchObject({ award: { place: 1, winners: [] } });
});

it("lets nobody choose a place's winners, or present an award that has none", async () => {
  const { event, places } = await withHiddenRound();
  await expectRefusal(
    event.run(chooseWinners, places[0].id, { teamIds: [event.team('B').id] }),
    'conflict',
    /follow the standings/,
  );
  await expectRefusal(
    event.run(goToCeremonyStep, { show: 'winners', awardId: places[2].id }),
    'conflict',
    /has no winner/,
  );
});
