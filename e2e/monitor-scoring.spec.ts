import type { Locator, Page } from '@playwright/test';
import { DEFAULT_FORMAT } from '@plunge/rules';
import { tapped } from '../apps/api/test/support/test-event';
import { PHONE } from './testing/browser';
import { expect, expectAccessibleEverywhere, test } from './testing/fixtures';
import { button, expectScore, firstTable, startScoring, tap, won } from './testing/monitor';

/** Counts, in the page, every touch and key that it is given. */
async function tapCounter(page: Page) {
  await page.addInitScript(() => {
    const count = () => sessionStorage.setItem('taps', String(Number(sessionStorage.getItem('taps')) + 1));
    addEventListener('pointerdown', count, true);
    addEventListener('keydown', count, true);
  });
  let before = 0;
  return async () => {
    const [last, total] = [before, await page.evaluate(() => Number(sessionStorage.getItem('taps')))];
    before = total;
    return total - last;
  };
}

test('each job takes no more taps than promised', async ({ server, device }) => {
  const { link, a, b, atDesk, event } = await firstTable(server);
  const page = await device(PHONE);
  const taps = await tapCounter(page);
  const undo = button(page, /^Undo/);

  await startScoring(page, link);
  await expect(button(page, `${a} called first`)).toBeInViewport();
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  expect(await taps(), 'from the code to scoring').toBe(1);

  await tap(page, `${a} called first`, `${a} wrong`, `${b} right`);
  await expectScore(page, 0, 10);
  expect(await taps(), 'a race with a steal').toBe(3);

  await tap(page, `${a} took the trick`);
  await expect(undo).toContainText(`Trick to ${a}`);
  expect(await taps(), 'a trick').toBe(1);

  await undo.click();
  await expect(page.getByText('Trick 1 of 6')).toBeVisible();
  expect(await taps(), 'undo').toBe(1);

  await expect(button(page, /^Tie$/)).toHaveCount(0);
  await tap(page, won(a));
  await expectScore(page, 10, 10);
  expect(await taps(), 'a game by its outcome').toBe(1);

  await tap(page, `${b} wrong`);
  await expect(undo).toContainText(`${b} wrong`);
  expect(await taps(), 'a guess').toBe(1);

  await tap(page, /^Tie$/);
  await expect(page.getByRole('heading', { name: 'Knowing Notables' })).toBeVisible();
  await taps();
  await tap(page, `${b} right`);
  await expect(undo).toContainText(`${b} right`);
  expect(await taps(), 'a notable').toBe(1);

  await tap(page, won(a), `${b} called first`);
  await taps();
  await tap(page, /Quincy Adams 6$/, /^John Adams 2$/, /Polk 11$/, /Taft 27$/);
  await expect(page.getByText('Out of order')).toBeInViewport();
  expect(await taps(), 'a hand of four presidents').toBe(4);

  await tap(page, 'Finish match');
  await expect(page.getByText('Dashing Presidents was not played out')).toBeVisible();
  await tap(page, 'Submit the result');
  await taps();
  await tap(page, `${a} teamwork 5`, `${b} teamwork 3`, `${a} sportsmanship 4`, `${b} sportsmanship 5`);
  await expect(page.getByText('Both teams are rated')).toBeVisible();
  expect(await taps(), 'the ratings').toBe(4);

  await expect.poll(atDesk).toMatchObject({ result: { points: { a: 25, b: 15 } }, rated: true, doubts: [] });
  await event.publish();
  await expect(page.getByRole('banner')).toContainText('Round 2');
  await expect(button(page, 'Yes, start scoring')).toBeVisible();
});

test('a finger that taps twice presses nothing that the first tap brought under it', async ({
  server,
  device,
}) => {
  const { link, a } = await firstTable(server);
  const page = await device({ ...PHONE, viewport: { width: 360, height: 620 } });
  // Each tap arrives as a first one, as on a phone that does not count them.
  const tapTwice = (name: string) =>
    button(page, name).evaluate(async (target) => {
      const { x, y, width, height } = target.getBoundingClientRect();
      const at = { clientX: x + width / 4, clientY: y + height / 2, bubbles: true, cancelable: true };
      const clicks = [0, 1].map(() => new MouseEvent('click', { ...at, detail: 1 }));
      for (const click of clicks) {
        const under = document.elementFromPoint(at.clientX, at.clientY)!;
        under.dispatchEvent(new PointerEvent('pointerdown', { ...at, pointerType: 'touch' }));
        under.dispatchEvent(click);
        await new Promise((shown) => setTimeout(shown, 400));
      }
    });
  await page.goto(link);
  await tapTwice('Yes, start scoring');
  await expect(button(page, /^Undo/)).toBeDisabled();
  await tapTwice(`${a} called first`);
  await expect(button(page, /^Undo/)).toContainText(`${a} called`);
  await tapTwice(won(a));
  await tapTwice(`${a} took the trick`);
  await expect(page.getByText('Trick 2 of 6')).toBeVisible();
  await expectScore(page, 10, 0);
});

test('the practice match teaches the job with no event, and sends nothing', async ({ server, device }) => {
  const page = await device({ ...PHONE, viewport: { width: 320, height: 568 } });
  const writes: string[] = [];
  page.on('request', (request) => request.method() !== 'GET' && writes.push(request.url()));
  await page.goto(`${server.origin}/m`);
  await tap(page, 'Open the table');
  await expect(page.getByRole('alert')).toContainText("printed on the table's tent");
  await page.getByLabel("Your table's code").fill('nope');
  await expectAccessibleEverywhere(page);
  await tap(page, 'Open the table');
  await expect(page.getByText('That code opens no table')).toBeVisible();
  await expectAccessibleEverywhere(page);
  await page.getByRole('link', { name: 'Try a practice match' }).click();

  const lessons = [
    ['Yes, start scoring'],
    ['Owls called first'],
    ['Owls wrong'],
    ['Foxes right'],
    ['Owls took the trick'],
    [/^Undo/],
    [won('Foxes')],
    [/^Tie$/],
    ['Submit the result'],
    ['Owls teamwork 4', 'Foxes teamwork 4', 'Owls sportsmanship 5', 'Foxes sportsmanship 5'],
  ];
  for (const [place, taps] of lessons.entries()) {
    await expect(page.getByText(`${place + 1} of 11.`)).toBeInViewport();
    if ([0, 7, 8, 9].includes(place)) await expectAccessibleEverywhere(page);
    await tap(page, ...taps);
  }
  await expect(page.getByText('That is the whole job')).toBeInViewport();
  await expectScore(page, 5, 25);
  await expect(page.getByRole('link', { name: 'Go to my table' })).toBeInViewport();
  expect(writes).toEqual([]);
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
  const page = await device({ ...PHONE, viewport: { width: 320, height: 568 }, colorScheme: 'dark' });
  await page.goto(link);
  await tap(page, 'Take over', 'No, carry on');

  await expectScore(page, 105, 95);
  await expectApart(page.locator('pc-score-board :is(.points, .name, .digits)'));
  await expectApart(button(page, 'called first'));
  await expect(button(page, 'called first')).toContainText([a.slice(-5), b.slice(-5)]);
  await expectAccessibleEverywhere(page);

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

test('sides swap, a double tap counts once, and games and results can be mended', async ({
  server,
  device,
}) => {
  const { link, a, b, atDesk, stored, event } = await firstTable(server);
  const page = await device(PHONE);
  await startScoring(page, link);
  await tap(page, won(a), 'More');
  await expect(button(page, 'Swap sides')).toBeVisible();
  await expectAccessibleEverywhere(page);
  await tap(page, 'Swap sides');
  await expectScore(page, 0, 10);
  await button(page, `${b} took the trick`).dblclick();
  await tap(page, ...Array(4).fill(`${b} took the trick`));
  await button(page, `${b} took the trick`).dblclick();
  await expectScore(page, 10, 10);
  await expect(button(page, /^Undo/)).toContainText(`Game 2: ${b} won`);

  await tap(page, 'Change game 1');
  await expect(button(page, 'No score')).toBeVisible();
  await expectAccessibleEverywhere(page);
  await page.getByRole('group', { name: 'Outcome of game 1' }).getByRole('button', { name: 'Tie' }).click();
  await tap(page, 'Finish match', 'Submit the result');
  await expect.poll(atDesk).toMatchObject({ result: { points: { a: 5, b: 15 } } });

  await tap(page, /^Undo/, won(a), 'Finish match', 'Submit the result');
  await expect.poll(atDesk).toMatchObject({ result: { points: { a: 15, b: 15 } } });

  await page.getByText('Add a compliment').click();
  await page.getByLabel(`Something good about ${a}`).fill('Cheered for the <b>other</b> team');
  await expect
    .poll(async () => (await stored())[0].entries.at(-1))
    .toMatchObject({ side: 'a', compliment: 'Cheered for the <b>other</b> team' });
  await expectAccessibleEverywhere(page);

  await page.getByLabel(`Something good about ${b}`).fill('Shook han');
  await page.reload();
  await expect(page.getByLabel(`Something good about ${b}`)).toHaveValue('Shook han');
  await tap(page, /^Undo/);
  await expect(page.getByLabel(`Something good about ${b}`)).toHaveValue('');

  await tap(page, 'Change the result', 'Change game 1', 'No score', 'Finish match', 'Submit the result');
  await expect.poll(atDesk).toMatchObject({ result: { points: { a: 10, b: 10 } } });
  await expect(page.getByLabel(`Something good about ${a}`)).toHaveValue(/^Cheered/);

  const correct = async (ending: object) => {
    const { id, revision } = (await atDesk())!;
    await event.ok('POST', `matches/${id}/results`, { revision, ending, reason: 'Misread' });
  };
  await correct({ kind: 'played', points: { a: 30, b: 0 } });
  await expectScore(page, 0, 30);
  await expect(page.getByText('What you entered on this phone')).toBeVisible();
  await expect(button(page, /^Undo/)).toBeDisabled();
  await page.evaluate(() => scrollTo(0, 0));
  await expectAccessibleEverywhere(page);
  await correct({ kind: 'void' });
  await expect(page.locator('pc-score-board')).toBeHidden();
});

test('a game stopped while the clock runs is not out of time, and Undo brings it back', async ({
  server,
  device,
}) => {
  const rulings = { ...DEFAULT_FORMAT.rulings, timeOut: 'split' };
  const { link, a, b, atDesk, event } = await firstTable(server, undefined, { rulings });
  const page = await device(PHONE);
  await event.ok('POST', 'clock', { action: 'start' });
  await startScoring(page, link);
  await tap(page, won(a), `${b} took the trick`, 'Finish match');
  await expect(page.getByText('it is undecided, so nobody scores')).toBeVisible();
  await expectAccessibleEverywhere(page);
  await tap(page, 'Submit the result');
  await expect.poll(atDesk).toMatchObject({ result: { points: { a: 10, b: 0 } } });
  await tap(page, /^Undo/);
  await expect(page.getByText('Trick 2 of 6')).toBeVisible();
  await tap(page, 'Finish match', 'Give each team 5');
  await expectScore(page, 15, 5);
});

test('a race ends where it was won, and asks before it ends early', async ({ server, device }) => {
  const format = { rotation: ['womens/challenge'], ending: { kind: 'race', target: 50 } };
  const { link, a, b, atDesk } = await firstTable(server, undefined, format);
  const page = await device(PHONE);
  await startScoring(page, link);
  await tap(page, won(b), 'Finish match');
  await expect(page.getByText('Nobody has won this race to 50 yet')).toBeVisible();
  await expect(button(page, 'Submit the result').or(page.getByText('Winner'))).toHaveCount(0);
  await expectAccessibleEverywhere(page);
  await tap(page, 'end the race early', 'Submit the result');
  await expect.poll(atDesk).toMatchObject({ result: { points: { a: 0, b: 10 } } });

  await tap(page, /^Undo/, ...Array(4).fill(won(a)), /^Tie$/, ...Array(4).fill(won(b)));
  await expectScore(page, 45, 55);
  await tap(page, 'Change game 6', `${a} won`);
  await expectScore(page, 50, 10);
  await page.getByText('the 4 games after it do not count').scrollIntoViewIfNeeded();
  await expectAccessibleEverywhere(page);
  await tap(page, 'Submit the result');
  await expect.poll(atDesk).toMatchObject({ result: { points: { a: 50, b: 10 } }, doubts: [] });
});

test('the buzzer advises, and closes nothing', async ({ server, device }) => {
  const { link, a, b, atDesk, event } = await firstTable(server);
  const page = await device(PHONE);
  await event.ok('POST', 'clock', { action: 'start' });
  await startScoring(page, link);
  await tap(page, /^Tie$/, won(a), won(b));
  await event.ok('POST', 'clock', { action: 'add-time', seconds: -18 * 60 });
  await expect(page.getByText('If this game is already dealt, let them finish it')).toBeVisible();
  await tap(page, won(a), 'Submit the result');
  await expect
    .poll(atDesk)
    .toMatchObject({ result: { points: { a: 25, b: 15 } }, progress: { late: false } });
});

test('a race that is scored by the teams ends by itself, and needs both to agree', async ({
  server,
  device,
}) => {
  const format = { rotation: ['womens/challenge'], ending: { kind: 'race', target: 50 } };
  const { link, a, b, atDesk } = await firstTable(server, undefined, format);
  const page = await device(PHONE);
  await page.goto(link);
  await tap(page, 'Teams score it themselves', ...Array(5).fill(won(b)), `${a}: we agree`);
  await expect(button(page, 'Submit the result')).toBeDisabled();
  await expectAccessibleEverywhere(page);
  await tap(page, `${b}: we agree`, 'Submit the result');
  await expect
    .poll(atDesk)
    .toMatchObject({ result: { points: { a: 0, b: 50 } }, progress: { selfScored: true } });
  await expect(button(page, 'teamwork')).toHaveCount(0);

  await tap(page, 'More', 'A monitor is here now');
  await tap(page, `${a} teamwork 5`, `${b} teamwork 3`, `${a} sportsmanship 4`, `${b} sportsmanship 5`);
  await expect.poll(atDesk).toMatchObject({ rated: true, progress: { selfScored: true }, doubts: [] });
});
