import { newAwardSchema } from '@plunge/contracts';
import { AwardedEvent, finishedDay } from '../../testing/awarded-event';
import { MemoryEvent } from '../../testing/memory-event';
import { publicViews } from '../../testing/public-views';
import { expectRefusal, refusalOf } from '../../testing/refused';
import { addAward, chooseWinners, removeAward, renameAward, setPlaces, setSpread } from './awards';
import { goToCeremonyStep } from './ceremony';
import { approveCompliments, enterPaperRatings } from './ratings';

describe('awards', () => {
  it('are added, renamed and removed, and places go as far down as is asked', async () => {
    const day = await finishedDay();
    const [{ id: divisionId }] = day.event.desk().divisions;
    const { id } = await day.event.run(addAward, newAwardSchema.parse({ title: 'Best hats' }));
    await day.event.run(renameAward, id, { title: 'Finest hats' });
    await day.choose('Finest hats', 'Dogs', 'Cats');
    await day.event.run(removeAward, day.awardId('Sportsmanship'));
    await day.event.run(setPlaces, { divisionId, count: 1 });
    await day.event.run(setPlaces, { divisionId, count: 4 });
    expect(
      day.view().awards.map(({ title, teamIds }) => [title, ...teamIds.map((team) => day.name(team))]),
    ).toEqual([
      ['First place', 'Ants'],
      ['Second place', 'Bees'],
      ['Third place', 'Cats'],
      ['Fourth place', 'Dogs'],
      ['Teamwork'],
      ['Finest hats', 'Dogs', 'Cats'],
    ]);
    await expectRefusal(day.event.run(removeAward, day.awardId('First place')), 'conflict');
  });

  it('are spread by keeping place winners off the shortlists', async () => {
    const day = await finishedDay();
    const [{ id: divisionId }] = day.event.desk().divisions;
    expect(day.shortlist().names).toEqual(['Ants', 'Bees', 'Cats', 'Dogs']);
    await day.event.run(setPlaces, { divisionId, count: 2 });
    await day.event.run(setSpread, { spread: true });
    expect(day.shortlist()).toMatchObject({
      names: ['Cats', 'Dogs'],
      leftOff: [day.id('Ants'), day.id('Bees')],
    });
  });

  it("of one division list and take only that division's teams", async () => {
    const roster = ['Ants', 'Bees', 'Cats', 'Dogs'].map((name, index) => ({
      name,
      division: index < 2 ? 'Junior' : 'Senior',
    }));
    const day = await AwardedEvent.of(await MemoryEvent.create(roster));
    await day.play(() => ({ teamwork: 4 }));
    const { divisionId } = day.event.team('Ants');
    const { id } = await day.event.run(
      addAward,
      newAwardSchema.parse({
        title: 'Junior teamwork',
        kind: 'teamwork',
        divisionId,
      }),
    );
    expect(day.shortlist('Junior teamwork').names).toEqual(['Ants', 'Bees']);
    const refusal = await refusalOf(day.event.run(chooseWinners, id, { teamIds: [day.id('Cats')] }));
    expect(refusal.message).toContain('Cats is not in the division');
  });
});

it('ratings, nominations, compliments and winners whose step has not come change no public view', async () => {
  const day = await AwardedEvent.of(await MemoryEvent.create(['Ants', 'Bees']));
  const [sheet] = await day.play();
  await day.choose('Teamwork', 'Ants');
  await day.event.run(goToCeremonyStep, { show: 'title', awardId: day.awardId('Teamwork') });
  const before = publicViews(day.event);

  const rating = { teamwork: 1, nominatedForSportsmanship: true, compliment: 'Private' };
  await day.event.phone().send(day.event.tapped(sheet, { kind: 'rate', side: 'a', rating }));
  await day.event.run(enterPaperRatings, sheet.matchId, { a: {}, b: rating });
  await day.event.run(approveCompliments, {
    approvals: [{ teamId: day.id('Ants'), compliment: 'Private' }],
  });
  await day.event.run(addAward, newAwardSchema.parse({ title: 'A surprise' }));
  await day.choose('A surprise', 'Bees');
  await day.choose('Teamwork', 'Bees');
  expect(publicViews(day.event)).toEqual(before);

  await day.event.run(goToCeremonyStep, { show: 'winners', awardId: day.awardId('Teamwork') });
  expect(publicViews(day.event)).not.toEqual(before);
});

it('keeps a team that has withdrawn off the shortlists', async () => {
  const day = await finishedDay();
  await day.event.changeTeam('Ants', { status: 'withdrawn' });
  expect(day.shortlist().names).toEqual(['Bees', 'Cats', 'Dogs']);
});

it('gives no place to anybody before a match has been finished', async () => {
  const day = await AwardedEvent.of(await MemoryEvent.create(['Ants', 'Bees', 'Cats']));
  await day.event.publish();
  expect(day.view().awards.flatMap(({ teamIds }) => teamIds)).toEqual([]);
});
