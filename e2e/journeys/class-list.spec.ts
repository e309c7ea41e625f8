import type { Locator, Page } from '@playwright/test';
import { Client } from '../../apps/api/test/support/client';
import { TestEvent } from '../../apps/api/test/support/test-event';
import { PHONE } from '../testing/browser';
import { button, goTo } from '../testing/desk';
import { expect, test } from '../testing/fixtures';
import { startScoring, tap, won } from '../testing/monitor';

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
  await expect(desk.getByRole('alert')).toContainText('First choose whether these are students or teams');
  await expect(desk.getByText('Are these students or teams?')).toBeVisible();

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
  await expect(button(desk, 'Mark absent')).toBeVisible();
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
  await expect(board.getByText('Already on Elks')).toBeHidden();
  await board.getByRole('button', { name: 'Add a team' }).click();
  await button(desk, absent).click();
  await button(desk, 'Move').click();
  await button(desk, 'Add to the event').click();
  await expect(desk.getByRole('dialog')).toBeHidden();
  expect((await event.desk()).teams.slice(10)).toMatchObject([{ players: [absent] }]);
});
