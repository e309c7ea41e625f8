import type { CeremonyStep } from '@plunge/contracts';
import { AwardedEvent, finishedDay, publicWinners } from '../../testing/awarded-event';
import { MemoryEvent } from '../../testing/memory-event';
import { expectRefusal, refusalOf } from '../../testing/refused';
import { changeShow } from '../show/show';
import { removeAward } from './awards';
import { breakOffCeremony, endCeremony, goToCeremonyStep } from './ceremony';

describe('the ceremony', () => {
  const goTo = (day: AwardedEvent, step: CeremonyStep | null) => day.event.run(goToCeremonyStep, step);
  const step = async (day: AwardedEvent, way: 'next' | 'back', times = 1) => {
    for (let count = 0; count < times; count++) await goTo(day, day.view().ceremony[way]);
  };
  const onScreen = (day: AwardedEvent) => {
    const { ceremony } = day.shown();
    return ceremony?.show === 'award'
      ? [ceremony.award.title, ...ceremony.award.winners.map(({ name }) => name)].join(' ')
      : ceremony?.show;
  };

  it('gives each title and then its winners, third before first, and its end shows hidden results', async () => {
    const day = await finishedDay();
    await day.event.run(changeShow, { hiddenFromRound: 1 });
    await day.choose('Teamwork', 'Dogs', 'Bees');
    const seen: string[] = [];
    while (day.view().ceremony.next) {
      await step(day, 'next');
      seen.push(`${onScreen(day)} (${publicWinners(day).length} public)`);
    }
    expect(seen).toEqual([
      'opening (0 public)',
      'Teamwork (0 public)',
      'Teamwork Dogs Bees (1 public)',
      'Third place (1 public)',
      'Third place Cats (2 public)',
      'Second place (2 public)',
      'Second place Bees (3 public)',
      'First place (3 public)',
      'First place Ants (4 public)',
      'closing (4 public)',
    ]);
    expect(day.event.standings().map(({ points }: { points: number }) => points)).toEqual([0, 0, 0, 0]);
    await day.event.run(endCeremony);
    expect(day.shown()).toMatchObject({ ceremony: null, hiddenFromRound: null });
    expect(day.event.standings()[0]).toMatchObject({ team: 'Ants', points: 180 });
  });

  it("takes an award back from the public and the monitors' phones on going back", async () => {
    const day = await finishedDay();
    const onPhone = () =>
      day.event
        .phone()
        .view()
        .awards.map(({ title }) => title);
    await step(day, 'next', 5);
    expect([onScreen(day), onPhone()]).toEqual(['Second place Bees', ['Second place', 'Third place']]);
    await step(day, 'back');
    expect([onScreen(day), onPhone()]).toEqual(['Second place', ['Third place']]);
    await step(day, 'back', 3);
    expect([onScreen(day), publicWinners(day)]).toEqual(['opening', []]);
  });

  it('presents an award that got its winner late before it closes, and not sooner', async () => {
    const day = await finishedDay();
    await step(day, 'next', 3);
    await day.choose('Teamwork', 'Dogs');
    await step(day, 'next', 5);
    expect([onScreen(day), publicWinners(day).length]).toEqual(['Teamwork', 3]);
  });

  it('carries on if the award on the screen is removed, and keeps results hidden if broken off', async () => {
    const day = await finishedDay();
    await day.event.run(changeShow, { hiddenFromRound: 2 });
    await day.choose('Teamwork', 'Dogs');
    await step(day, 'next', 2);
    await day.event.run(removeAward, day.awardId('Teamwork'));
    await step(day, 'next');
    expect(onScreen(day)).toBe('Third place');
    await day.event.run(breakOffCeremony);
    expect(day.shown()).toMatchObject({ ceremony: null, hiddenFromRound: 2, awards: [] });
  });

  it('is refused with nothing to present, and cannot be ended before it has begun', async () => {
    const event = await MemoryEvent.create(['Ants', 'Bees']);
    expect((await refusalOf(event.run(goToCeremonyStep, { show: 'opening' }))).message).toContain(
      'nothing to present',
    );
    await expectRefusal(event.run(endCeremony), 'conflict');
  });
});
