import { once } from 'node:events';
import { mkdtempSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { button } from '../../testing/desk';
import { expect, test } from '../../testing/fixtures';
import { RunningConsole } from '../../testing/running-console';
import { checkScreens, see } from './check-screens';

const server = new RunningConsole(['open', '--new-password']);
let stick: string;

test.beforeEach(() => void (stick = mkdtempSync(join(tmpdir(), 'plunge-stick-'))));
test.afterEach(async () => {
  await server.dispose();
  for (const path of [stick, `${stick}-away`]) rmSync(path, { recursive: true, force: true });
});

test('a teacher gets back in without the password, copies backups to a stick, and stops the console', async ({
  device,
}) => {
  await server.start({ BROWSER: 'none' });
  const event = await server.event(['Ants', 'Bees']);
  await server.stop();
  await server.start({ BROWSER: 'none' });
  const desk = await device();

  await desk.goto(`${server.origin}/desk`);
  await checkScreens(desk, { 'Sign in': () => see(desk, 'Forgot password') });
  await desk.goto(server.link('/desk/password'));
  await desk.getByLabel('Password', { exact: true }).fill('a new birth of freedom');
  await button(desk, 'Save and sign in').click();
  await expect(desk).toHaveURL(new RegExp(event.id));

  await checkScreens(desk, {
    'All events': async () => {
      await desk.getByRole('link', { name: 'All events' }).click();
      await see(desk, server.dataFolder);
    },
    'Choosing a place': async () => {
      await desk.getByRole('link', { name: 'copy the backups to a USB drive' }).click();
      await button(desk, 'Choose a USB drive or folder').click();
      await desk.getByText('Type a folder instead').click();
      await desk.getByLabel('full path').fill(stick);
    },
    'Second folder': async () => {
      await button(desk, 'Use this folder').click();
      await see(desk, 'Its newest copy is from');
      expect(readdirSync(stick, { recursive: true })).toHaveLength(2);
    },
    'Missing stick': async () => {
      renameSync(stick, `${stick}-away`);
      await desk.goto(`${server.origin}/desk/events/${event.id}`);
      await see(desk, 'The backup USB drive or folder is missing.');
    },
    'Forgetting a folder': async () => {
      await desk.getByRole('link', { name: 'See the backups' }).click();
      await button(desk, 'Stop copying').click();
      await button(desk, 'Forget').click();
      await see(desk, 'nothing that you erase will be erased from them');
    },
    Stopping: async () => {
      await button(desk, 'Forget it').click();
      await expect(desk.getByRole('dialog')).toBeHidden();
      await desk.getByRole('link', { name: 'All events' }).click();
      await button(desk, 'Stop the console').click();
      await see(desk, 'Everything is saved.');
    },
    Stopped: async () => {
      const ended = once(server.process, 'exit');
      await button(desk, 'Stop it').click();
      await see(desk, 'The console has been stopped');
      expect(await ended).toEqual([0, null]);
    },
  });
});
