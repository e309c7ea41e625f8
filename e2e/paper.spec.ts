import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { PHONE } from './testing/browser';
import { button, goTo } from './testing/desk';
import { expect, expectAccessible, expectAccessibleEverywhere, test } from './testing/fixtures';

const AWKWARD = ['=1+1', '<b>Owls</b>', "Robert'); --"];
const LONGEST = ['鷹', 'W'].map((letter) => letter.repeat(120));
const csv = (...lines: string[]) => ({
  name: 'file.csv',
  mimeType: 'text/csv',
  buffer: Buffer.from(lines.join('\n')),
});

async function choose(page: Page, name: string, file) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, name).click()]);
  await chooser.setFiles(file);
}

async function downloaded(page: Page, control) {
  const [download] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return {
    name: download.suggestedFilename(),
    mimeType: 'application/octet-stream',
    buffer: readFileSync(await download.path()),
  };
}

test("each printout fits Letter and A4 and meets WCAG, with names as text and times in the event's zone", async ({
  server,
  deskOf,
}) => {
  const event = await server.event([...AWKWARD, ...LONGEST, { name: 'Ants', players: ['Ada', '王芳'] }]);
  await event.ok('PATCH', '', { timeZone: 'America/Chicago', wifi: { name: 'Gym', password: 'red apple' } });
  const slot = {
    kind: 'round',
    title: 'Round 1',
    at: Date.parse('2027-03-14T00:30Z'),
    minutes: 25,
    round: 1,
    wave: null,
  };
  await event.ok('PUT', 'timetable', { slots: [slot] });
  const stages = [{ kind: 'swiss' }, { kind: 'single-elimination', takes: { kind: 'top', count: 4 } }];
  await event.ok('PUT', `divisions/${(await event.desk()).divisions[0].id}/stages`, { stages });
  await event.publish();
  const desk = await deskOf(server, { timezoneId: 'Asia/Tokyo', colorScheme: 'dark' });
  await desk.goto(`${server.origin}/desk/events/${event.id}/print`);

  const printouts: [string, number, (string | RegExp)[]][] = [
    ['Table tents', 3, [/Join the Wi-Fi.*Gym.*red apple.*Scan to keep score/, (await event.phone()).code]],
    ["Monitor's guide", 1, ['Play the Dates']],
    ['Poster', 1, [`${server.origin}/?event=${event.slug}`, 'First join the Wi-Fi Gym']],
    ['Pairings by table', 1, [...AWKWARD, '6:30']],
    ['Pairings by team', 1, [...AWKWARD, '6:30']],
    ['Score sheets', 2, [...AWKWARD, '6:30']],
    ['Blank score sheets', 1, ['Table ____']],
    ['Standings', 1, AWKWARD],
    ['Brackets', 1, ['Semi-finals']],
    ['Who is on which team', 1, [...AWKWARD, '王芳']],
    ['Who is where', 1, [...AWKWARD, '王芳']],
  ];
  for (const [name, pages, texts] of printouts) {
    await desk
      .getByRole('navigation', { name: 'Printouts' })
      .getByRole('link', { name, exact: true })
      .click();
    const paper = desk.getByRole('region', { name, exact: true });
    for (const text of texts) await expect(paper).toContainText(text);
    if (!name.startsWith('Who is')) await expect(paper).not.toContainText('王芳');
    if (name !== 'Table tents') await expect(paper).not.toContainText('red apple');
    for (const format of ['Letter', 'A4'])
      expect(
        (await desk.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g),
        `${name} on ${format}`,
      ).toHaveLength(pages);
    await test.step(name, () => expectAccessibleEverywhere(desk));
  }
});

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

  await desk.getByText('Already under way?').click();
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
  await goTo(desk, 'Files');
  const results = await downloaded(
    desk,
    desk.getByRole('group', { name: 'Results' }).getByRole('link', { name: 'CSV' }),
  );
  expect(String(results.buffer)).toContain('1,José’s Owls,Bees,35,5,');
});

test('a day begun in a spreadsheet goes on here, is exported, and is erased and deleted', async ({
  server,
  deskOf,
}) => {
  const desk = await deskOf(server, PHONE);
  await desk.goto(`${server.origin}/desk/new`);
  await desk.getByLabel('Event name').fill('Begun elsewhere');
  await choose(desk, 'Choose a file', csv('Crew,Kid', '=1+1,Ada', 'Bees,Ben'));
  await expect(desk.getByText('Are these students or teams?')).toBeVisible();
  await desk.getByRole('combobox', { name: 'Crew' }).selectOption('Team');
  await expect(desk.getByRole('status').filter({ hasText: '2 teams and 2 players' })).toBeVisible();
  await desk.getByText('Already under way?').click();
  await choose(
    desk,
    'Choose a results file',
    csv('When,Team A,Team B,Points A,Points B', '1,Bees,=1+1,15,25'),
  );
  await desk.getByRole('combobox', { name: 'When' }).selectOption('Round');
  await expect(desk.getByText('In the lead: =1+1 (25)')).toBeVisible();
  await expectAccessible(desk);
  await button(desk, 'Create the event').click();

  await goTo(desk, 'Files');
  const results = await downloaded(
    desk,
    desk.getByRole('group', { name: 'Results' }).getByRole('link', { name: 'CSV' }),
  );
  expect([results.name, String(results.buffer)]).toEqual([
    'begun-elsewhere-results.csv',
    expect.stringContaining("1,Bees,'=1+1,15,25,"),
  ]);
  const file = await downloaded(desk, desk.getByRole('link', { name: 'Download the event file' }));

  const organizer = await server.organizer();
  const event = `events/${/events\/([^/]+)/.exec(desk.url())?.[1]}`;
  for (const text of ['Ben, your coat is at the desk', 'The Ada Lovelace room is open'])
    await organizer.ok('POST', `${event}/announcements`, { text, audience: 'everyone' });
  await button(desk, "Erase children's names").click();
  await expect(desk.getByText('Becomes: [name], your coat is at the desk')).toBeVisible();
  await desk.getByRole('checkbox', { name: 'The Ada Lovelace room' }).uncheck();
  await expectAccessibleEverywhere(desk);
  await button(desk, 'Erase for good').click();
  await expect(desk.getByText('Erased 2 names.')).toBeVisible();
  expect(
    (await organizer.peek(event.replace('events', 'desk'))).snapshot.announcements
      .map(({ text }) => text)
      .sort(),
  ).toEqual(['The Ada Lovelace room is open', '[name], your coat is at the desk']);
  await button(desk, 'Archive the event').click();
  await button(desk, 'Delete the event').click();
  await button(desk, 'Delete for good').click();
  await expect(desk.getByRole('heading', { name: 'Your events' })).toBeVisible();
  await expect(desk.getByText('Begun elsewhere')).toBeHidden();

  await choose(desk, 'Open an event file', file);
  await expect(desk.getByRole('navigation', { name: 'Desk' })).toContainText('Begun elsewhere');
});

test("after a restore at the desk, a monitor's phone sends its newer score by itself", async ({
  ownServer,
  deskOf,
  device,
}) => {
  const event = await ownServer.event(['Ants', 'Bees']);
  await event.publish();
  const desk = await deskOf(ownServer);
  await desk.goto(`${ownServer.origin}/desk/backups`);
  const backup = await downloaded(desk, button(desk, 'Download a backup'));

  const phone = await device(PHONE);
  await phone.goto(`${ownServer.origin}/m#${(await event.phone()).code}`);
  await button(phone, 'Yes, start scoring').click();
  await button(phone, 'Ants won the game').click();
  const games = async () => (await event.floor()).matches[0].progress?.games.length;
  await expect.poll(games).toBe(1);
  await event.ok('PATCH', '', { name: 'Renamed since' });

  await choose(desk, 'Restore from a file', backup);
  await expect(desk.getByRole('dialog')).toContainText('Spring Plunge: 2 teams, 0 results');
  await button(desk, 'Restore it').click();
  await expect(desk.getByText('Before a restore')).toBeVisible();
  expect((await event.desk()).event.name).toBe('Spring Plunge');
  await expect.poll(games).toBe(1);
});

test('a division that has ended is left off the latest pairings', async ({ server, deskOf }) => {
  const teams = ['Ants', 'Bees', 'Cats', 'Dogs'];
  const event = await server.event(teams.map((name, at) => ({ name, division: at < 2 ? 'Short' : 'Long' })));
  for (const { name, stages } of (await event.desk()).divisions)
    await event.ok('PATCH', `stages/${stages[0].id}`, { plannedRounds: name === 'Short' ? 1 : 2 });
  await event.publish();
  await event.finishRound();
  await event.publish();
  const desk = await deskOf(server);
  await desk.goto(`${server.origin}/desk/events/${event.id}/print`);
  await desk.getByText('Pairings by team').click();
  const listed = desk.getByRole('row', { name: /Ants|Cats/ });
  await expect(listed).toHaveText([/Cats/, /Cats/]);
  await desk.getByRole('combobox').first().selectOption('Short');
  await expect(listed).toHaveText([/Ants/, /Ants/]);
});
