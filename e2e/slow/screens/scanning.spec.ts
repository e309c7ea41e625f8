import { matchKey, resultCodes } from '@plunge/scoresheet/codes';
import { tapped } from '../../../apps/api/test/support/test-event';
import { latestScan, test } from '../../testing/camera';
import { expect } from '../../testing/fixtures';
import { button, tap } from '../../testing/monitor';
import { checkScreens, see } from './check-screens';

test('Scan results', async ({ server, scanningDesk }) => {
  const event = await server.event(['Liberty Owls', 'Foxes', 'Hawks', 'W'.repeat(60), 'Ants', 'Bees']);
  await event.publish();
  const { desk, beeps } = await scanningDesk(event.id);
  const type = async (code: string) => {
    await desk.getByLabel('type the short code').fill(code);
    await tap(desk, 'Save the result');
  };
  const finish = async (table: number, ...games: ('a' | 'b')[]) => {
    const sheet = tapped(await (await event.phone(table)).newSheet(), ...games, 'submit');
    await type(resultCodes(matchKey(event.id, sheet), sheet).typed);
  };
  await checkScreens(desk, {
    'A result': async () => {
      await tap(desk, 'Turn on the camera');
      await expect(button(desk, 'Turn off the camera')).toBeVisible();
      await finish(1, 'a', 'b', 'a');
      await expect(latestScan(desk)).toContainText('Saved.');
    },
    'A rival': async () => {
      await finish(2, 'a');
      await see(desk, 'Still to come: table 3.');
      await expect(latestScan(desk)).toContainText('Table 2');
      await finish(2, 'b');
      await expect(latestScan(desk)).toContainText('needs your review');
    },
    'A mistyped code': async () => {
      await type('1234-5678');
      await see(desk, 'wrong or missing character');
    },
  });
  expect(await beeps()).toEqual([1047, 1047, 659, 659, 311, 233, 175]);

  const track = await desk
    .locator('video')
    .evaluateHandle((video: HTMLVideoElement) => (video.srcObject as MediaStream).getTracks()[0]);
  await desk.getByRole('link', { name: 'Back to the round' }).click();
  await expect.poll(() => track.evaluate(({ readyState }) => readyState)).toBe('ended');
});
