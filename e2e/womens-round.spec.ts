import { ROTATION_PRESETS } from '@plunge/rules';
import { PHONE } from './testing/browser';
import { expect, test } from './testing/fixtures';
import { firstTable, startScoring, tap, won } from './testing/monitor';

test("a tournament round is played on the women's mix, and the desk counts it", async ({
  server,
  device,
}) => {
  const rotation = ROTATION_PRESETS.find(({ id }) => id === 'womens-mix')?.rotation;
  const { link, a, b, atDesk, event } = await firstTable(server, undefined, { rotation });
  const page = await device(PHONE);
  const play = async (game: string, ...taps: string[]) => {
    await expect(page.getByRole('heading', { name: game })).toBeVisible();
    await tap(page, ...taps);
  };
  const times = (count: number, name: string) => Array<string>(count).fill(name);

  await startScoring(page, link);
  await play('Dashing Notables', `${a} called first`, `${a} right`);
  await play('Play the Dates', `${b} call Flip-It`, ...times(5, `${b} took the trick`), 'Move on');
  await play(
    'Knowing Notables',
    ...times(3, `${a} pass on this card`),
    ...times(3, `${b} pass on this card`),
  );
  await play('Notable Connections', `${b} called first`, `${b} wrong`, `${a} right`);
  await play('Icon Era Clash', `${b} call Reveal`, won(a));
  await play('Challenge', `${b} call Skip It`, won(b));
  await play('Dashing Notables', 'Finish match', 'Submit the result');

  await expect.poll(atDesk).toMatchObject({ result: { points: { a: 35, b: 25 } }, doubts: [] });
  expect(JSON.stringify(await event.standings())).toContain('"points":35');
});
