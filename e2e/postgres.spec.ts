import { join } from 'node:path';
import { TestData } from '../apps/api/test/support/test-data';
import { PHONE } from './testing/browser';
import { expect, test } from './testing/fixtures';
import { expectReceived, firstTable, startScoring, tap, won } from './testing/monitor';
import { RunningConsole } from './testing/running-console';

test('two servers start together on one database, with a phone on one and a spectator on the other', async ({
  device,
}) => {
  const servers = [new RunningConsole(), new RunningConsole()];
  const data = new TestData(join(servers[0].dataFolder, 'unused'));
  await data.create();
  try {
    await Promise.all(servers.map((server) => server.start({ DATABASE_URL: data.url })));
    const { event, link, a } = await firstTable(servers[0]);
    const [phone, parent] = [await device(PHONE), await device(PHONE)];
    await parent.goto(`${servers[1].origin}/?event=${event.slug}`);
    await startScoring(phone, link);
    await tap(phone, won(a));
    await expectReceived(phone);
    await expect(parent.getByRole('article').filter({ hasText: a })).toContainText('10');
  } finally {
    await Promise.all(servers.map((server) => server.dispose()));
  }
});
