import type { Locator } from '@playwright/test';
import { tapped } from '../../../apps/api/test/support/test-event';
import { PHONE } from '../../testing/browser';
import { expect, test } from '../../testing/fixtures';
import { liveViewsOf } from '../../testing/network';
import {
  button,
  expectReceived,
  expectScore,
  firstTable,
  startScoring,
  tap,
  wifiOf,
  won,
} from '../../testing/monitor';
import { checkScreens, see } from './check-screens';

const SHORT_PHONE = { ...PHONE, viewport: { width: 320, height: 568 } };
const SUBMIT = ['Finish match', 'Submit the result'];

test('the practice match teaches the job with no event, and sends nothing', async ({ server, device }) => {
  const page = await device(SHORT_PHONE);
  const writes: string[] = [];
  page.on('request', (request) => request.method() !== 'GET' && writes.push(request.url()));
  let lesson = 1;
  const learn = async (...lessons: (string | RegExp)[][]) => {
    for (const taps of lessons) {
      await tap(page, ...taps);
      await expect(page.getByText(`${++lesson} of 11.`)).toBeInViewport();
    }
  };
  await checkScreens(page, {
    Welcome: async () => {
      await page.goto(`${server.origin}/m`);
      await tap(page, 'Open the table');
      await expect(page.getByRole('alert')).toContainText('printed on the table tent');
    },
    'A wrong code': async () => {
      await page.getByLabel("Your table's code").fill('nope');
      await tap(page, 'Open the table');
      await see(page, "That code doesn't match any table");
    },
    'Practice, at the start': async () => {
      await page.getByRole('link', { name: 'Try a practice match' }).click();
      await expect(page.getByText('1 of 11.')).toBeInViewport();
    },
    'Practice, in a game': () =>
      learn(
        ['Yes, start scoring'],
        ['Owls called first'],
        ['Owls wrong'],
        ['Foxes right'],
        ['Owls took the trick'],
        [/^Undo/],
        [won('Foxes')],
      ),
    'Practice, at the result': () => learn([/^Tie$/]),
    'Practice, at the ratings': () => learn(['Submit the result']),
  });
  await tap(page, 'Owls teamwork 4', 'Foxes teamwork 4', 'Owls sportsmanship 5', 'Foxes sportsmanship 5');
  await expect(page.getByText('That is the whole job')).toBeInViewport();
  await expectScore(page, 5, 25);
  await expect(page.getByRole('link', { name: 'Go to my table' })).toBeInViewport();
  expect(writes).toEqual([]);
});

test('a table before its match', async ({ server, device }) => {
  const event = await server.event(['Owls', 'Foxes']);
  const page = await device(PHONE);
  const live = await liveViewsOf(page);
  live.cut = true;
  await checkScreens(page, {
    'No connection': async () => {
      await page.goto(`${server.origin}/m#${(await event.phone()).code}`);
      await expect(page.getByRole('heading', { name: 'The desk cannot be reached' })).toBeVisible();
    },
    'No match yet': async () => {
      live.cut = false;
      await expect(page.getByRole('heading', { name: 'No match at this table yet' })).toBeVisible();
    },
    'A missing team': async () => {
      await event.publish();
      await expect(button(page, 'Yes, start scoring')).toBeVisible();
      await expect(page.getByRole('link', { name: 'Try a practice match' })).toBeInViewport();
      await tap(page, 'A team is missing');
      await expect(button(page, 'Missing: Owls')).toBeVisible();
    },
    'Ready, with a call and an announcement': async () => {
      await tap(page, 'Missing: Owls');
      await event.ok('POST', 'announcements', { text: 'Lunch is early', audience: 'monitors' });
      await see(page, 'Lunch is early');
    },
    'A replaced code': async () => {
      await tap(page, 'Yes, start scoring');
      await event.ok('POST', `tables/${(await event.desk()).tables[0].id}/code`);
      await see(page, "This table's code no longer works");
    },
  });
});

test('a match from its first game to the next round', async ({ server, device }) => {
  const { link, a, b, event, atDesk } = await firstTable(server);
  const page = await device(SHORT_PHONE);
  const wifi = await wifiOf(page);
  await startScoring(page, link);
  await checkScreens(page, {
    'A race with its checker': async () => {
      await tap(page, `${a} called first`, 'Check the cards');
      await expect(page.locator('.cards')).toBeFocused();
    },
    'The menu': async () => {
      await page.setViewportSize(PHONE.viewport);
      await tap(page, won(a), 'More');
      await see(page, 'Swap sides');
    },
    'Changing a game': async () => {
      await tap(page, 'Swap sides', 'Change game 1');
      await see(page, 'Not counted');
    },
    'The result, with a game undecided': async () => {
      await page
        .getByRole('group', { name: 'Result of game 1' })
        .getByRole('button', { name: 'Tie' })
        .click();
      await tap(page, `${b} took the trick`, 'Finish match');
      await see(page, 'Submit the result');
    },
    'Ratings and compliments': async () => {
      await tap(page, 'Submit the result', `${a} teamwork 4`, `Nominate ${a} for teamwork`);
      await page.getByText('Add a compliment').click();
      await page.getByLabel(`Something good about ${a}`).fill('Cheered for the other team');
    },
    "The desk's own result": async () => {
      await expect.poll(atDesk).toMatchObject({ result: { source: 'phone' } });
      const { id, revision } = (await atDesk())!;
      // The compliment is sent only after a pause in the typing.
      const sheets = async () => JSON.stringify(await event.ok('GET', `matches/${id}/sheets`));
      await expect.poll(sheets).toContain('Cheered for the other team');
      const ending = { kind: 'played', points: { a: 30, b: 0 } };
      await event.ok('POST', `matches/${id}/results`, { revision, ending, reason: 'Misread' });
      await see(page, 'What you entered on this phone');
      await page.evaluate(() => scrollTo(0, 0));
    },
    'Offline between matches': async () => {
      await expectReceived(page);
      await wifi('off');
      await expect(page.getByText('Join the Wi-Fi for the next match')).toBeInViewport();
    },
  });
});

test('the next round stays in sight of a monitor who is still rating, and so do the awards', async ({
  server,
  device,
}) => {
  const { link, a, event, atDesk } = await firstTable(server);
  const page = await device(PHONE);
  await startScoring(page, link);
  await tap(page, won(a), ...SUBMIT, `${a} teamwork 4`);
  await expect.poll(atDesk).toMatchObject({ result: { source: 'phone' } });
  await checkScreens(page, {
    'The next round waits': async () => {
      await event.publish();
      await expect(button(page, 'Go to round 2')).toBeVisible();
      await page.getByText('Add a compliment').click();
      await expect(button(page, 'Go to round 2')).toBeInViewport();
    },
    'The end of the day': async () => {
      await tap(page, 'Go to round 2');
      await event.finishRound();
      const { awards } = await event.organizer.snapshot('desk/{eventId}/awards', { eventId: event.id });
      await event.ok('PUT', 'ceremony', {
        show: 'winners',
        awardId: awards.find(({ place }) => place === 1)?.id,
      });
      await expect(page.getByRole('region', { name: 'Awards' })).toBeVisible();
    },
  });
});

test('a phone with two tables', async ({ server, device }) => {
  const { link, a, event } = await firstTable(server, ['Owls', 'Foxes', 'Hawks', 'Otters']);
  const page = await device(PHONE);
  const wifi = await wifiOf(page);
  await startScoring(page, link);
  await checkScreens(page, {
    'Another table, by a wrong code': async () => {
      await tap(page, 'More', 'Score another table too');
      await page.getByLabel('Code').fill('BBBB');
      await tap(page, 'Open the table');
      await see(page, "That code doesn't match any table");
    },
    'Two tables, offline': async () => {
      await page.getByLabel('Code').fill((await event.phone(2)).code);
      await tap(page, 'Open the table', 'Yes, start scoring');
      await page.getByRole('link', { name: 'Table 1' }).click();
      await expectReceived(page);
      await wifi('off');
      await tap(page, won(a), ...SUBMIT);
      await see(page, 'Saved on this phone');
    },
    'Stopping with scores unsent': async () => {
      await tap(page, 'More', 'Stop scoring table 1');
      await see(page, "The desk does not have table 1's scores yet");
    },
    'The code and the paper form': async () => {
      await tap(page, 'Stop anyway', 'More', 'Cannot reach the desk?');
      await expect(page.getByRole('table', { name: 'Table 1, round 1' })).toBeVisible();
      await expect(page.getByRole('img', { name: 'QR code of the result' })).toBeVisible();
    },
  });
});

test('a table with a second phone', async ({ server, device }) => {
  const { link, a, b, table, atDesk } = await firstTable(server);
  const page = await device(PHONE);
  const wifi = await wifiOf(page);
  await table.send(tapped(await table.newSheet(), 'a', 'submit'));
  await checkScreens(page, {
    "Another phone's finished match": async () => {
      await page.goto(link);
      await see(page, 'That result counts');
    },
    'Taking over': async () => {
      await tap(page, 'Take over');
      await see(page, 'No, continue');
    },
    'The desk is reviewing': async () => {
      await tap(page, 'No, continue', 'Change the result', won(b), ...SUBMIT);
      await see(page, 'The desk is reviewing');
    },
  });
  expect(await atDesk()).toMatchObject({ result: { points: { a: 10, b: 0 } } });

  const next = await firstTable(server);
  await checkScreens(page, {
    'A rival sheet': async () => {
      await page.goto(next.link);
      await expect(button(page, 'Yes, start scoring')).toBeVisible();
      await wifi('off');
      await tap(page, 'Yes, start scoring', won(a), won(a));
      await next.table.send(tapped(await next.table.newSheet(), 'b'));
      await wifi('on');
      await expect(page.getByRole('region', { name: 'What you entered' })).toBeVisible();
    },
    'Taking back': async () => {
      await tap(page, 'Take back');
      await see(page, 'Continue from my list');
    },
  });
});

test('a race, and a bracket match that is tied', async ({ server, device }) => {
  const format = { rotation: ['womens/challenge'], ending: { kind: 'race', target: 50 } };
  const { link, a, b } = await firstTable(server, undefined, format);
  const page = await device(PHONE);
  await page.goto(link);
  await checkScreens(page, {
    'A race that nobody has won': async () => {
      await tap(page, 'Teams score it themselves', won(b), 'Finish match');
      await see(page, 'Nobody has won this “First to 50” match yet');
    },
    'Both teams agree, to a race with games that do not count': async () => {
      await tap(
        page,
        'end the match early',
        `${a}: we agree`,
        `${b}: we agree`,
        'Submit the result',
        /^Undo/,
      );
      await tap(
        page,
        ...Array(4).fill(won(a)),
        /^Tie$/,
        ...Array(4).fill(won(b)),
        'Change game 6',
        `${a} won`,
      );
      await see(page, 'the 4 games after it do not count');
      await tap(page, `${a}: we agree`);
    },
  });

  const event = await server.event(['Ants', 'Doves']);
  const { divisionId } = await event.team('Ants');
  await event.ok('PUT', `divisions/${divisionId}/stages`, { stages: [{ kind: 'single-elimination' }] });
  await event.publish();
  const bracket = await device(PHONE);
  await startScoring(bracket, `${server.origin}/m#${(await event.phone()).code}`);
  await checkScreens(bracket, {
    'A tie in a bracket': async () => {
      await tap(bracket, won('Ants'), won('Doves'), 'Finish match');
      await see(bracket, 'Play the deciding game');
    },
    'The deciding game': async () => {
      await tap(bracket, 'Play the deciding game');
      await see(bracket, 'Deciding game');
    },
    'The result of a deciding game': async () => {
      await tap(bracket, won('Doves'));
      await see(bracket, 'Submit the result');
    },
  });
});

test('two long names that differ in their last word, at 105–95, fit a 320 px phone', async ({
  server,
  device,
}) => {
  const names = ['North', 'South'].map(
    (word) => `The Most Honorable Historians of Abraham Lincoln Mid ${word}`,
  );
  expect(names.map(({ length }) => length)).toEqual([58, 58]);
  const { link, table, a, b } = await firstTable(server, names);
  await table.send(tapped(await table.newSheet(), 'tie', ...Array(10).fill('a'), ...Array(9).fill('b')));
  const page = await device({ ...SHORT_PHONE, colorScheme: 'dark' });
  await page.goto(link);
  await checkScreens(page, {
    'Scoring, with long names': async () => {
      await tap(page, 'Take over', 'No, continue');
      await expectScore(page, 105, 95);
      await expectApart(page.locator('pc-score-board :is(.points, .name, .digits)'));
      await expectApart(button(page, 'called first'));
      await expect(button(page, 'called first')).toContainText([a.slice(-5), b.slice(-5)]);
    },
  });
  await tap(page, 'Finish match');
  await expectScore(page, 105, 95);
  await expectApart(page.locator('pc-match-result :is(.points, .name)'));
});

/** Each is wholly on the screen, holds its own text, and covers no other. */
async function expectApart(parts: Locator) {
  for (const part of await parts.all()) await expect(part).toBeInViewport({ ratio: 1 });
  const faults = await parts.evaluateAll((elements) =>
    elements.flatMap((element, place) => {
      const one = element.getBoundingClientRect();
      const covers = elements.slice(place + 1).some((next) => {
        const other = next.getBoundingClientRect();
        return (
          one.left < other.right &&
          other.left < one.right &&
          one.top < other.bottom - 1 &&
          other.top < one.bottom - 1
        );
      });
      return covers || element.scrollWidth > element.clientWidth ? [element.textContent] : [];
    }),
  );
  expect(await parts.count()).toBeGreaterThan(1);
  expect(faults).toEqual([]);
}
