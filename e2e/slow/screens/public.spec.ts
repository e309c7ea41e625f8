import { PROJECTOR, SMALL_PHONE } from '../../testing/browser';
import { button, heading, link } from '../../testing/desk';
import { expect, test } from '../../testing/fixtures';
import { wifiOf } from '../../testing/monitor';
import type { RunningConsole } from '../../testing/running-console';
import { checkScreens, see } from './check-screens';

/** Two divisions, of which the second goes on from one round to a bracket. */
async function twoDivisions(server: RunningConsole) {
  const event = await server.event([
    ...['Ants', 'Bees'].map((name) => ({ name, division: 'Junior' })),
    ...['Águilas', 'Owls', 'Foxes', 'Hawks'].map((name, index) => ({
      name,
      division: 'Senior',
      schools: [index ? `Birch ${index}` : 'Maple'],
    })),
  ]);
  const { divisionId, id: teamId } = await event.team('Águilas');
  await event.ok('PUT', `divisions/${divisionId}/stages`, {
    stages: [{ kind: 'swiss', plannedRounds: 1 }, { kind: 'single-elimination' }],
  });
  const slot = {
    kind: 'round',
    title: 'Round 2',
    titleMessage: { key: 'common.round', values: { number: 2 } },
    at: Date.now() + 3_600_000,
    minutes: 25,
    round: 2,
    wave: null,
  };
  await event.ok('PUT', 'timetable', { slots: [slot] });
  const finish = async () => {
    for (let round = 2; round <= 3; round++) {
      await event.publish();
      await event.finishRound();
    }
    const { awards } = await event.organizer.snapshot('desk/{eventId}/awards', { eventId: event.id });
    return awards.find((award) => award.divisionId === divisionId && award.place === 1)?.id;
  };
  return { event, teamId, finish, query: `?event=${event.slug}&division=${divisionId}` };
}

test("a parent's pages", async ({ server, device }) => {
  const { event, teamId, finish, query } = await twoDivisions(server);
  const page = await device(SMALL_PHONE);
  const wifi = await wifiOf(page);
  const visit = async (path: string, words: string) => {
    await page.goto(server.origin + path);
    await see(page, words);
  };
  await event.ok('POST', 'clock', { action: 'start', roundIds: await event.publish() });
  await checkScreens(page, {
    'Matches and the search': async () => {
      await visit(`/${query}`, 'Águilas');
      await page.getByRole('searchbox').fill('agui');
      await expect(page.getByRole('search').getByRole('link')).toHaveCount(1);
    },
    'A team': async () => {
      await page.getByRole('search').getByRole('link').click();
      await button(page, 'Follow this team').click();
      await event.finishRound();
      await event.ok('POST', 'adjustments', { teamId, points: -5, reason: 'Late' });
      await see(page, 'took away 5 points');
    },
    Sharing: async () => {
      await button(page, 'Share').click();
      await button(page, 'Copy the link').click();
      await see(page, 'Copied.');
    },
    Standings: async () => {
      await button(page, 'Close').click();
      await link(page, 'Standings').click();
      await expect(page.getByRole('table', { name: 'Standings' })).toBeVisible();
    },
    'A team that is not loaded, offline': async () => {
      await wifi('off');
      await page.getByRole('table').getByRole('link', { name: 'Hawks', exact: true }).click();
      await see(page, "This device hasn't loaded this page yet");
    },
    Timetable: async () => {
      await wifi('on');
      await link(page, 'Schedule').click();
      await expect(page.getByRole('table', { name: 'Schedule' })).toBeVisible();
    },
    'A bracket': async () => {
      await event.ok('PUT', 'ceremony', { show: 'winners', awardId: await finish() });
      await link(page, 'Bracket').click();
      await see(page, 'Winner Águilas');
    },
    Awards: async () => {
      await link(page, 'Awards').click();
      await see(page, 'First place, Senior');
    },
    'A school': async () => {
      await visit(`/?event=${event.slug}&team=${teamId}`, 'Results so far');
      await link(page, 'Maple').click();
      await see(page, 'Finished 1st');
    },
    'The embed': () => visit(`/embed${query}`, 'Águilas'),
    'No such event': () => visit('/?event=nowhere', 'This event was not found'),
  });

  const openSaved = async (language: string, words: string) => {
    await visit(`/api/public/events/${event.slug}/results.html?language=${language}`, words);
    for (const summary of await page.locator('summary').all()) await summary.click();
  };
  await checkScreens(
    page,
    {
      'The saved page': () => openSaved('en', 'First place'),
      'The saved page in Spanish': () => openSaved('es', 'Primer lugar'),
    },
    { inOneLanguage: true },
  );
});

test("a projector's views", async ({ server, device }) => {
  const { event, finish, query } = await twoDivisions(server);
  await event.ok('PATCH', '', { wifi: { name: 'Gym guests', password: 'gettysburg' } });
  const wall = await device({ ...PROJECTOR, reducedMotion: 'reduce' });
  const show = (view = '') => wall.goto(`${server.origin}/projector${query}${view && `&view=${view}`}`);
  await checkScreens(wall, {
    'Projector, codes': async () => {
      await show();
      await see(wall, 'Ask at the desk for the password');
    },
    'Projector, tables': async () => {
      await event.publish();
      await expect(wall.getByRole('listitem')).toHaveCount(4);
    },
    'Projector, clock': async () => {
      await event.ok('POST', 'clock', { action: 'start' });
      await expect(wall.getByRole('main').getByRole('timer')).toHaveText(/^17:/);
    },
    'Projector, standings': async () => {
      await event.finishRound();
      await show('standings');
      await expect(heading(wall, 'Standings')).toBeVisible();
    },
    'Projector, a bracket': async () => {
      await finish();
      await show();
      await see(wall, 'Senior · Won by Águilas');
    },
    'Projector, an announcement': async () => {
      await event.ok('POST', 'announcements', { text: 'Lunch is early', audience: 'everyone' });
      await show('announcement');
      await expect(wall.getByRole('main')).toHaveText('Lunch is early');
    },
    'Projector, an announcement in two languages': async () => {
      const [text, es] = ['Buses leave from the north door', 'Los autobuses salen por la puerta norte'];
      await event.ok('POST', 'announcements', { text, translations: { es }, audience: 'everyone' });
      await expect(wall.getByRole('main').getByRole('paragraph')).toHaveText([text, es]);
    },
    'Projector, the same under another view': async () => {
      await show('standings');
      await see(wall, 'Los autobuses salen');
    },
    'Projector, the start of the ceremony': async () => {
      await event.ok('PUT', 'ceremony', { show: 'opening' });
      await expect(heading(wall, 'The awards')).toBeVisible();
    },
  });
});

test('the pages that name no event, and a projector that is cut off', async ({
  ownServer: server,
  device,
}) => {
  const wall = await device(PROJECTOR);
  await checkScreens(wall, {
    'No event yet': async () => {
      await wall.goto(server.origin);
      await see(wall, 'No tournament is listed yet');
    },
    'Which event': async () => {
      await (await server.event(['Ants', 'Bees'])).publish();
      await server.event(['Owls', 'Foxes'], 'Fall Plunge');
      await wall.reload();
      await expect(wall.getByRole('main')).toContainText(/Which.*Fall Plunge/);
    },
    'Projector, which event': async () => {
      await wall.goto(`${server.origin}/projector`);
      await expect(wall.getByRole('main')).toContainText(/Which.*Fall Plunge/);
    },
    'Projector, scores': async () => {
      await wall.goto(`${server.origin}/projector?event=spring-plunge&view=scores`);
      await see(wall, 'Ants');
    },
    'Projector, scores while cut off': async () => {
      await server.stop();
      await see(wall, /Offline.*Last updated \d+ seconds? ago/);
    },
  });
});
