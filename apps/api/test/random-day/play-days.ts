import { TestServer } from '../support/test-server';
import { RandomDay } from './day';
import { bothLeave, correction, mishap, planAgain, staleMishap, undo } from './desks';
import { changeDetails } from './details';
import { makeFinal } from './finals';
import { backUpOrRestore, copy, erase, meetTooEarly } from './keeping';
import { chooseLanguage } from './languages';
import { changeSite } from './slips';
import { hasTwoTeams, moveOn } from './move-on';
import { scanStep, tableStep } from './phones';
import { changeAddress, poll, testWithPhone } from './reaching';
import { changeSelected, reviseRoster } from './rosters';
import { checkSeason } from './seasons';
import { coachStep, inviteSchools, setCaps, signUpDeskStep } from './sign-up';

const SIGN_UP_STEPS = 40;
const STEPS = 110;

const mixOf = (shares) => shares.flatMap(([share, step]) => Array(share).fill(step));

/** The weeks before the day. */
const SIGN_UP_MIX = mixOf([
  [22, coachStep],
  [10, signUpDeskStep],
  [5, undo],
  [2, changeSelected],
  [1, (day) => reviseRoster(day, () => coachStep(day))],
  [1, backUpOrRestore],
]);

/** Each kind of step, as many times as its share. */
const MIX = mixOf([
  [6, coachStep],
  [4, signUpDeskStep],
  [23, (day) => moveOn(day, true)],
  [15, mishap],
  [14, tableStep],
  [5, scanStep],
  [13, undo],
  [10, (day) => correction(day, () => moveOn(day, true))],
  [5, staleMishap],
  [3, (day) => reviseRoster(day, () => day.pick([mishap, tableStep, moveOn])(day))],
  [4, poll],
  [2, (day) => day.pick([changeAddress, changeAddress, testWithPhone])(day)],
  [3, chooseLanguage],
  [2, changeSite],
  [3, changeDetails],
  [2, changeSelected],
  [2, bothLeave],
  [1, planAgain],
  [2, checkSeason],
  [1, makeFinal],
  [2, backUpOrRestore],
  [1, (day) => day.pick([erase, copy])(day)],
  [1, meetTooEarly],
]);

async function playToEnd(day: RandomDay) {
  for (const { id } of day.facts.teams.all.filter(
    ({ status }) => status === 'late' || status === 'withdrawn',
  ))
    await day.send({ kind: 'attendance' }, 'PATCH', `teams/${id}`, { status: 'present' });
  await day.send({ kind: 'hide' }, 'PATCH', 'show', { hiddenFromRound: null });
  let steps = 0;
  while (steps < 150 && (await moveOn(day))) steps++;
  expect(steps).toBeLessThan(150);
  const stages = day
    .view('desk/{eventId}')
    .divisions.flatMap((division) => division.stages)
    .filter(({ id }) => hasTwoTeams(day, id));
  expect(stages.filter(({ state }) => state !== 'finished').map(({ name }) => name)).toEqual([]);
}

/** Declares a test for each seed. */
export function playDays(seeds: number[]) {
  // A restore and an erasure reach every event and backup, so each day has a database of its own.
  let server: TestServer;
  beforeEach(async () => {
    server = new TestServer();
    await server.start();
    await server.setUp();
  });
  afterEach(() => server.dispose());

  it.each(seeds)(
    'random day %i keeps every rule through every mishap, can be played to its end, and opens again from its file',
    async (seed) => {
      const day = new RandomDay(server, seed);
      try {
        await day.begin();
        await inviteSchools(day);
        await setCaps(day);
        for (let steps = 0; steps < SIGN_UP_STEPS; steps++) await day.pick(SIGN_UP_MIX)(day);
        for (let steps = 0; steps < STEPS; steps++) await day.pick(MIX)(day);
        await playToEnd(day);
        await checkSeason(day);
        await makeFinal(day);

        const standingsAt = async (slug: string) =>
          (await server.organizer.ok('GET', `public/events/${slug}/standings`)).standings;
        const file = await server.organizer.download(`events/${day.event.id}/file`);
        const { slug } = await server.organizer.ok('POST', 'event-files', file);
        expect(await standingsAt(slug)).toEqual(await standingsAt(day.facts.event.slug));
      } catch (error) {
        throw new Error(`${error.stack}\n\nThe day so far:\n${day.log.join('\n')}`);
      }
    },
  );
}
