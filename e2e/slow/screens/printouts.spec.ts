import { printedPages } from '../../testing/files';
import { expect, test } from '../../testing/fixtures';
import { checkScreens } from './check-screens';

const AWKWARD = ['=1+1', '<b>Owls</b>', "Robert'); --"];
const LONGEST = ['鷹', 'W'].map((letter) => letter.repeat(120));

test("each printout fits Letter and A4, with names as text and times in the event's zone", async ({
  server,
  deskOf,
}) => {
  const event = await server.event([...AWKWARD, ...LONGEST, { name: 'Ants', players: ['Ada', '王芳'] }]);
  await event.ok('PATCH', '', { timeZone: 'America/Chicago', wifi: { name: 'Gym', password: 'red apple' } });
  const slot = {
    kind: 'round',
    title: 'Round 1',
    at: Date.parse('2055-03-14T00:30Z'),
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
    ['Scoresheets', 2, [...AWKWARD, '6:30']],
    ['Blank scoresheets', 1, ['Table ____']],
    ['Standings', 1, AWKWARD],
    ['Brackets', 1, ['Semifinals']],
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
    await checkScreens(desk, { [name]: () => expect(paper).toBeVisible() });
  }
});

test('certificates take one page each in a browser that ignores the page size', async ({
  server,
  deskOf,
}) => {
  const event = await server.event(['Owls', 'Foxes', 'Hawks']);
  const desk = await deskOf(server);
  await desk.goto(`${server.origin}/desk/events/${event.id}/awards/certificates`);
  await desk.getByLabel('Everyone who participated').check();
  await expect(desk.getByRole('article')).toHaveCount(3);
  expect(await printedPages(desk, 'certificates')).toEqual(Array(3).fill('792×612'));

  for (const [size, page] of [
    ['8.5in 11in', '612×792'],
    ['11in 8.5in', '792×612'],
    ['210mm 297mm', '595×842'],
  ]) {
    await desk.addStyleTag({ content: `@page { size: ${size}; margin: 0.7in 0.5in }` });
    expect(await printedPages(desk, `certificates on ${size}`)).toEqual(Array(3).fill(page));
  }
  await desk.emulateMedia({ media: 'print' });
  await desk.setViewportSize({ width: 720, height: 920 });
  const sheet = await desk.locator('.sheet').first().boundingBox();
  expect(sheet!.height / sheet!.width).toBeCloseTo(11 / 8.5);
  expect(sheet!.height).toBeGreaterThan(850);
});
