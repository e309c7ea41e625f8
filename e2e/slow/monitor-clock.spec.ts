import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { PHONE } from '../testing/browser';
import { expect, test } from '../testing/fixtures';
import { firstTable, startScoring, wifiOf } from '../testing/monitor';

const MINUTE = 60_000;

test('a phone that slept through a pause, and one that is 4 minutes fast, show the same second', async ({
  ownServer,
  device,
}, info) => {
  const [sleeper, fast] = [await device(PHONE), await device(PHONE)];
  const ten = Date.now();
  const timeFile = info.outputPath('time');
  const pass = async (minutes: number) => {
    writeFileSync(`${timeFile}.new`, String(ten + minutes * MINUTE));
    renameSync(`${timeFile}.new`, timeFile);
    await sleeper.clock.setFixedTime(ten + minutes * MINUTE);
    await fast.clock.setFixedTime(ten + (minutes + 4) * MINUTE);
  };
  mkdirSync(info.outputDir, { recursive: true });
  await pass(0);

  // The server reads its time from the file, so that twelve minutes take none.
  const preload = info.outputPath('clock.mjs');
  writeFileSync(
    preload,
    `import { readFileSync } from 'node:fs'; Date.now = () => Number(readFileSync(${JSON.stringify(timeFile)}, 'utf8'));`,
  );
  await ownServer.stop();
  await ownServer.start({ NODE_OPTIONS: `--import=${pathToFileURL(preload)}` });

  const { event, link } = await firstTable(ownServer, ['Owls', 'Foxes', 'Hawks', 'Otters']);
  const wifi = await wifiOf(sleeper);
  await startScoring(sleeper, link);
  await startScoring(fast, `${ownServer.origin}/m#${(await event.phone(2)).code}`);
  const clockOf = (page: typeof fast) => expect(page.getByRole('timer', { name: 'Time left' }));

  await event.ok('POST', 'clock', { action: 'start' });
  await pass(3);
  for (const page of [sleeper, fast]) await clockOf(page).toHaveText('15:00');
  await wifi('off');
  await pass(5);
  await event.ok('POST', 'clock', { action: 'pause' });
  await expect(fast.getByText('Paused')).toBeVisible();
  await pass(7);
  await event.ok('POST', 'clock', { action: 'start' });
  await pass(12);
  // It has not heard of the pause, and has kept counting.
  await clockOf(sleeper).toHaveText('6:00');

  await wifi('on');
  for (const page of [sleeper, fast]) await clockOf(page).toHaveText('8:00');
});
