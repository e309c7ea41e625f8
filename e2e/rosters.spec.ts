import type { Locator, Page } from '@playwright/test';
import { Client } from '../apps/api/test/support/client';
import { TestEvent } from '../apps/api/test/support/test-event';
import { PHONE } from './testing/browser';
import { button, goTo } from './testing/desk';
import { expect, expectAccessible, expectAccessibleEverywhere, test } from './testing/fixtures';
import { startScoring, tap, won } from './testing/monitor';

const FIRST = ['Olivia', 'Mateo', 'Priya', 'Jamal', 'Sophia', 'Ethan', 'Nadia'];
const LAST = ['Quillfeather', 'Marshbank', 'Thornbury', 'Okonkwo'];
const STUDENTS = LAST.flatMap((last) => FIRST.map((first) => `${first} ${last}`));
const ANY_NAME = new RegExp([...FIRST, ...LAST, 'Alderney'].join('|'), 'i');

const box = (page: Page) => page.getByRole('textbox', { name: 'Teams', exact: true });
const studentsOn = (place: Locator) => place.locator('.student');

test('28 pasted students become teams, round 1 runs, and no name is public', async ({
  server,
  deskOf,
  device,
}) => {
  const desk = await deskOf(server);
  await desk.goto(`${server.origin}/desk/new`);
  await desk.getByLabel('Event name').fill('Room 12 Cup');
  await box(desk).fill(STUDENTS.join('\n'));
  await button(desk, 'Create the event').click();
  await expect(desk.getByRole('alert')).toContainText('First say whether these are students or teams');
  await expect(desk.getByText('Are these students or teams?')).toBeVisible();
  await expectAccessibleEverywhere(desk);

  // The answer "teams" does not pass on to another list.
  await button(desk, 'Teams: show these names').click();
  await expect(desk.getByRole('region', { name: 'How it was read' })).toContainText('28 teams');
  await box(desk).fill(
    ['Name\tGrade\tTeacher\tSchool', ...STUDENTS.map((name) => `${name}\t4\tMs. Alderney\tFernbank`)].join(
      '\n',
    ),
  );
  await expect(button(desk, 'Teams: show these names')).toHaveAttribute('aria-pressed', 'false');
  await button(desk, 'Students: make teams').click();

  const board = desk.getByRole('region', { name: 'Teams made from the students' });
  const [teams, summary] = [board.getByRole('group'), board.getByRole('status')];
  await expect(summary).toHaveText('28 students in 10 teams');
  await board.getByLabel('Team size').selectOption('4');
  await expect(summary).toHaveText('28 students in 7 teams');
  await board.getByLabel('Team size').selectOption('3');
  await expect(summary).toHaveText('28 students in 10 teams');
  await board.getByLabel('Name of team 1', { exact: true }).fill(STUDENTS[0]);
  await button(desk, 'Create the event').click();
  await expect(desk.getByRole('alert')).toContainText('Team names are public');
  await board.getByLabel('Name of team 1', { exact: true }).fill('Sea Otters');
  await desk.keyboard.press('Enter');
  const dealt = await studentsOn(board).allInnerTexts();
  await button(desk, 'Shuffle').click();
  await expect(studentsOn(board)).not.toHaveText(dealt);

  const [dragged, keyed, absent] = await studentsOn(teams.first()).allInnerTexts();
  await button(desk, dragged).dragTo(teams.nth(2));
  await expect(teams.nth(2)).toContainText(dragged);
  await button(desk, keyed).press('Enter');
  await expectAccessibleEverywhere(desk);
  await button(desk, keyed).focus();
  for (const key of ['Tab', 'Space', 'End', 'Enter', 'Tab', 'Enter']) await desk.keyboard.press(key);
  await expect(teams.nth(9)).toContainText(keyed);
  await expect(button(desk, keyed)).toBeFocused();
  await button(desk, dragged).dragTo(teams.first());
  await button(desk, absent).click();
  await button(desk, 'Mark absent').click();
  await expect(summary).toHaveText('27 students in 10 teams, 1 left out');
  await button(desk, 'Create the event').click();
  for (const step of ['Pair round 1', 'Publish round 1', 'Start the clock']) await button(desk, step).click();

  const organizer = await server.organizer();
  const eventId = /events\/([^/]+)/.exec(desk.url())?.[1] ?? '';
  const { slug } = (await organizer.snapshot('desk/{eventId}', { eventId })).event;
  const event = new TestEvent(organizer, eventId, slug);
  const { teams: saved, divisions, tables } = await event.desk();
  expect(saved[0]).toMatchObject({ name: 'Sea Otters', schools: ['Fernbank'], players: [dragged] });
  expect(saved.flatMap(({ players }) => players).sort()).toEqual(
    STUDENTS.filter((name) => name !== absent).sort(),
  );

  const phone = await device(PHONE);
  const [match] = (await (await event.phone(1)).view()).matches;
  await startScoring(phone, `${server.origin}/m#${tables[0].code}`);
  await tap(phone, won(match.teams.a.name));
  await expect
    .poll(async () => (await event.floor()).matches.some(({ progress }) => progress?.games.length))
    .toBe(true);

  const stranger = new Client(organizer.origin);
  const division = `public/${slug}/${divisions[0].id}`;
  const topics = [
    ...['', '/projectors', '/teams', ...saved.map(({ id }) => `/teams/${id}`)].map(
      (end) => `public/${slug}${end}`,
    ),
    ...['round', 'rounds/1', 'brackets', 'standings'].map((end) => `${division}/${end}`),
    ...tables.map(({ code }) => `table/${code}`),
  ];
  const paths = [
    '',
    ...['standings', 'teams.csv', 'results.csv', 'results.html'].map((end) => `/${slug}/${end}`),
  ];
  const expectNothingPublic = async () => {
    const snapshots = await Promise.all(topics.map((topic) => stranger.peek(topic)));
    const answers = await Promise.all(paths.map((path) => stranger.send('GET', `public/events${path}`)));
    expect(snapshots.filter(({ type }) => type !== 'snapshot')).toEqual([]);
    expect(answers.filter(({ status }) => status !== 200)).toEqual([]);
    const everything = JSON.stringify([snapshots, answers.map(({ text }) => text)]);
    expect(everything).toContain('Sea Otters');
    expect(everything).not.toMatch(ANY_NAME);
  };
  await expectNothingPublic();
  await event.finishRound();
  await expectNothingPublic();
  await phone.goto(`${server.origin}/?event=${slug}`);
  await expect(phone.getByText('Sea Otters').first()).toBeVisible();
  await expect(phone.locator('body')).not.toContainText(ANY_NAME);

  await goTo(desk, 'Teams');
  await desk.getByRole('link', { name: 'Who is on which team' }).click();
  await expect(desk.getByRole('row', { name: 'Sea Otters' })).toContainText(dragged);
  await expect(desk.getByText('27 players on 10 teams')).toBeVisible();
  await expectAccessibleEverywhere(desk);

  // The same list again makes a team only of the student who had none.
  await goTo(desk, 'Teams');
  await button(desk, 'Add teams').click();
  await box(desk).fill(STUDENTS.join('\n'));
  await button(desk, 'Students: make teams').click();
  await expect(summary).toHaveText('1 student in 1 team, 27 left out');
  await expect(teams.first()).toContainText('This student has no teammate yet.');
  // Nor is a student put on a second team if another desk is quicker.
  await event.ok('POST', 'teams', { teams: [{ name: 'Elks', players: [absent] }] });
  await expect(summary).toHaveText('0 students in 0 teams, 28 left out');
  await event.ok('POST', `history/${(await event.ok('GET', 'history')).actions[0].id}/undo`);
  await board.getByRole('button', { name: 'Add a team' }).click();
  await button(desk, absent).click();
  await button(desk, 'Move').click();
  await expectAccessible(desk);
  await button(desk, 'Add to the event').click();
  await expect(desk.getByRole('dialog')).toBeHidden();
  expect((await event.desk()).teams.slice(10)).toMatchObject([{ players: [absent] }]);
});

test('a revised file updates the teams in one step, and many are changed at a time', async ({
  server,
  deskOf,
}) => {
  const event = await server.event([
    { name: 'Ants', schools: ['Oak'], players: ['Ada Quill'], division: 'Junior' },
    { name: 'Bees', schools: ['Oak'], division: 'Junior' },
    { name: 'Cranes', schools: ['Elm'], division: 'Junior' },
    { name: 'Doves', schools: ['Elm'], division: 'Junior' },
  ]);
  const desk = await deskOf(server);
  await desk.goto(`${server.origin}/desk/events/${event.id}/teams`);
  const expectTeams = (...names: string[]) =>
    expect(desk.getByRole('rowheader')).toHaveText(names, { useInnerText: true });
  await button(desk, 'Add teams').click();
  const changes = desk.getByRole('region', { name: 'What will change' });
  await box(desk).fill('Elks');
  await expect(changes.getByRole('status')).toHaveText('1 new');
  await box(desk).fill('Elks\nAnts');
  await expect(changes).toContainText('Already in the event, and unchanged: Ants');
  await button(desk, 'Close').click();

  await button(desk, 'Update from a list').click();
  // In Mac Roman, the byte 0x8e is "é".
  const rows = [
    'Team,School,Players',
    'Ants,Oak,"Ada Quill; Ben Marsh, Jr."',
    'Bees,Maple,',
    'Cranes,Elm,',
    'Caf\x8e Crew,Elm,',
  ];
  await desk.locator('input[type=file]').setInputFiles({
    name: 'teams.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(rows.join('\n'), 'latin1'),
  });
  await desk.getByLabel('Encoding').selectOption('macintosh');
  await expect(changes).toContainText('New in Junior: Café Crew');
  await expect(changes.getByRole('status')).toHaveText('2 changed, 1 new, 1 not in the file');
  const reading = desk.getByRole('region', { name: 'How it was read' });
  await expect(reading.getByRole('listitem')).toHaveText(['Ada Quill', 'Ben Marsh, Jr.']);
  await expect(reading.getByRole('status')).toContainText('2 players');

  await desk.getByLabel('Remove the team that is not in the file').check();
  await expect(changes).toContainText('To be removed: Doves');
  await event.draft();
  await expect(desk.getByText('The draft of round 1 is discarded.')).toBeVisible();
  await expectAccessibleEverywhere(desk);
  await event.ok('POST', `history/${(await event.ok('GET', 'history')).actions[0].id}/undo`);
  await expect(desk.getByText('The draft of round 1 is discarded.')).toBeHidden();
  await button(desk, 'Update the teams').click();
  await expectTeams('Ants', 'Bees', 'Café Crew', 'Cranes');
  await button(desk, 'Undo').click();
  await expectTeams('Ants', 'Bees', 'Cranes', 'Doves');

  const selectSchool = async (school: string) => {
    await desk.getByLabel('Find a team').fill(school);
    await expect(desk.getByRole('rowheader')).toHaveCount(2);
    await desk.getByLabel('Select every team shown').check();
    await desk.getByLabel('Find a team').clear();
  };
  const lastStep = desk.getByRole('contentinfo');
  await selectSchool('Oak');
  await expectAccessibleEverywhere(desk);
  await button(desk, 'Check in').click();
  await expect(lastStep).toContainText('Checked in 2 teams.');
  await selectSchool('Elm');
  await button(desk, 'Move').click();
  await desk.getByLabel('Name of the new division').fill('Senior');
  await expectAccessible(desk);
  await button(desk, 'Move the teams').click();
  await expect(lastStep).toContainText('Moved 2 teams to Senior.');
  for (const name of ['Bees', 'Doves']) await desk.getByLabel(`Select ${name}`).check();
  await button(desk, 'Remove').click();
  await expectTeams('Ants', 'Cranes');
});
