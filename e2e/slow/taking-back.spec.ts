import { PHONE } from '../testing/browser';
import { expect, test } from '../testing/fixtures';
import { button, expectReceived, firstTable, startScoring, tap, wifiOf, won } from '../testing/monitor';

const SUBMIT = ['Finish match', 'Submit the result'];

test('a phone that scored offline takes its table back, and carries on from its own list', async ({
  server,
  device,
}) => {
  const { link, a, b, atDesk } = await firstTable(server);
  const [one, two] = [await device(PHONE), await device(PHONE)];
  const wifi = await wifiOf(one);
  await startScoring(one, link);
  await tap(one, won(a));
  await expect.poll(atDesk).toMatchObject({ progress: { points: { a: 10, b: 0 } } });
  await wifi('off');
  await tap(one, won(b), /^Tie$/, won(a));

  await two.goto(link);
  await tap(two, 'Take over', 'No, continue', `${b} took the trick`);
  await expect(two.getByText('Trick 2 of 6')).toBeVisible();
  await expectReceived(two);
  await wifi('on');
  await tap(one, 'Take back');
  await expect(button(one, "Continue from the desk's list 10–0 after 1 game")).toBeVisible();
  await tap(one, 'Continue from my list 25–15 after 4 games', ...SUBMIT);
  await expect.poll(atDesk).toMatchObject({ result: { points: { a: 25, b: 15 } }, doubts: [] });
});
