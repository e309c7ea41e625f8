import { PHONE } from '../testing/browser';
import { button, goTo } from '../testing/desk';
import { choose, csv, downloaded } from '../testing/files';
import { expect, test } from '../testing/fixtures';
test('files from Excel on a Mac are read once their encoding is chosen', async ({ server, deskOf }) => {
  const fromMac = (...lines: string[]) => ({
    ...csv(),
    buffer: Buffer.from(lines.join('\r').replaceAll('é', '\x8e').replaceAll('’', '\xd5'), 'latin1'),
  });
  const desk = await deskOf(server, PHONE);
  await desk.goto(`${server.origin}/desk/new`);
  await desk.getByLabel('Event name').fill('From a Mac');
  await choose(desk, 'Choose a file', fromMac('Team,School', 'José’s Owls,Oak', 'Bees,Elm'));
  await expect(desk.getByLabel('Encoding')).toContainText('Detected:');
  await desk.getByLabel('Encoding').selectOption('macintosh');
  await expect(desk.getByText('José’s Owls').first()).toBeVisible();

  await desk.getByText('Already started?').click();
  await choose(
    desk,
    'Choose a results file',
    fromMac('Round,Home,Away,Score,Note', '1,José’s Owls,Bees,35-5,Great game'),
  );
  await expect(desk.getByRole('alert')).toContainText('unknown team');
  await desk.getByLabel('Encoding').last().selectOption('macintosh');
  await expect(desk.getByText('In the lead: José’s Owls (35)')).toBeVisible();
  await expect(desk.getByText('The text under Note in row 2 was left out')).toBeVisible();
  await button(desk, 'Create the event').click();
  await goTo(desk, 'Export & copy');
  const results = await downloaded(
    desk,
    desk.getByRole('group', { name: 'Results' }).getByRole('link', { name: 'CSV' }),
  );
  expect(String(results.buffer)).toContain('1,José’s Owls,Bees,35,5,');
});
