import { spawnSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '../../apps/api/test/support/client';
import { PHONE } from '../testing/browser';
import { expect, test } from '../testing/fixtures';
import { RunningConsole } from '../testing/running-console';

const serve = (...options: string[]) =>
  spawnSync(process.execPath, ['tools/plunge.js', 'serve', '--host', '127.0.0.1', ...options], {
    encoding: 'utf8',
    timeout: 60_000,
  });

test('serve says in one sentence why it cannot start', ({ server }, { outputDir }) => {
  const inUse = serve('--port', String(server.port), '--data', outputDir);
  expect([inUse.status, inUse.stderr]).toEqual([1, expect.stringMatching(/^Port \d+ is in use:[^\n]*\n$/)]);

  writeFileSync(join(outputDir, 'plunge.sqlite'), 'Not a database, but somebody’s notes.'.repeat(100));
  const damaged = serve('--port', '0', '--data', outputDir);
  expect([damaged.status, damaged.stderr]).toEqual([
    1,
    expect.stringMatching(/^The database in .* cannot be opened[^\n]*\n$/),
  ]);
});

test('the demo starts with its rounds played, plays on, and leaves real data alone', async ({ device }) => {
  const demo = new RunningConsole(['demo', '--played', '3']);
  try {
    await demo.start();
    const { standings } = await new Client(demo.localOrigin).ok('GET', 'public/events/demo-plunge/standings');
    expect(standings.map(({ wins, draws, losses }) => wins + draws + losses)).toEqual(Array(16).fill(3));

    const [desk, phone, parent] = [await device(), await device(PHONE), await device(PHONE)];
    await phone.goto(demo.link('/m#'));
    await phone.getByRole('button', { name: 'Yes, start scoring' }).click();
    await desk.goto(demo.link('/desk/link'));
    await expect(desk.getByRole('heading', { name: 'Round 4 is in progress' })).toBeVisible();
    await parent.goto(demo.link('/?event='));
    await expect(
      parent
        .getByRole('article')
        .filter({ hasText: /[1-9]0/ })
        .first(),
    ).toBeVisible();

    await parent.goto(demo.link('/desk/link'));
    await expect(parent.getByRole('alert')).toContainText('works only once');
    expect(readdirSync(demo.dataFolder)).toEqual([]);
  } finally {
    await demo.dispose();
  }
});
