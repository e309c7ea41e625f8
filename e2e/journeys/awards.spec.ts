import { AwardedEvent } from '../../apps/api/test/awards/awarded-event';
import { PHONE, PROJECTOR } from '../testing/browser';
import { goTo } from '../testing/desk';
import { printedPages } from '../testing/files';
import { expect, test } from '../testing/fixtures';
import { expectReceived, startScoring, tap, wifiOf, won } from '../testing/monitor';

test('ratings from a phone and from paper go through the ceremony to the certificates', async ({
  server,
  device,
  deskOf,
}) => {
  const event = await server.event(
    ['Ants', 'Bees', 'Cats', 'Dogs'].map((name) => ({
      name,
      schools: [`${name} Elementary`],
      players: [`Ada ${name}`, `Ben ${name}`],
    })),
  );
  await AwardedEvent.of(event);
  await event.publish();
  const tables = [await event.phone(1), await event.phone(2)];
  const [[kind, rude], [third, fourth]] = await Promise.all(
    tables.map(async (table) => Object.values((await table.newSheet()).teams).map(({ name }) => name)),
  );
  const desk = await deskOf(server);
  await desk.goto(`${server.origin}/desk/events/${event.id}/teams`);

  const phone = await device(PHONE);
  const wifi = await wifiOf(phone);
  await startScoring(phone, `${server.origin}/m#${tables[0].code}`);
  await tap(phone, won(kind), 'Finish match', 'Submit the result');
  await wifi('off');
  await tap(
    phone,
    `${kind} teamwork 5`,
    `${rude} teamwork 3`,
    `${kind} sportsmanship 4`,
    `${rude} sportsmanship 1`,
  );
  await tap(phone, `Nominate ${kind} for teamwork`);
  await phone.getByText('Add a compliment').click();
  await phone.getByLabel(`Something good about ${rude}`).fill('Never approved');
  await phone.getByLabel(`Something good about ${kind}`).fill('<b>Great</b> & fair.');
  await phone.getByLabel(`Pick a compliment for ${kind}`).selectOption('You never gave up.');
  await wifi('on');
  await expectReceived(phone);
  const compliment = '<b>Great</b> & fair. You never gave up.';

  await expect(desk.getByText(`${rude} got a 1 for sportsmanship`)).toBeVisible();
  await tap(desk, 'Dismiss');
  await expect(desk.getByText('got a 1')).toBeHidden();

  await event.finishRound();
  await desk.goto(`${server.origin}/desk/events/${event.id}/awards/paper`);
  await expect(desk.getByLabel(`${kind} teamwork`)).toHaveAttribute('placeholder', '5');
  await desk.getByLabel('Go to table').fill('2');
  await desk.keyboard.press('Enter');
  await expect(desk.getByLabel(`${third} teamwork`)).toBeFocused();
  await desk.keyboard.type('9');
  await expect(desk.getByRole('alert')).toHaveText('A rating is a number from 1 to 5.');
  await desk.keyboard.type('35\n4');
  await expect(desk.getByRole('group', { name: 'Table 2' }).getByText('Saved')).toHaveCount(2);

  const words = desk.getByLabel(`Compliment for ${third}`);
  await words.fill('Half typ');
  const { matches } = await event.floor();
  await event.ok('PATCH', `matches/${matches[1].id}/ratings`, {
    a: { compliment: 'From another desk' },
    b: { compliment: 'Heard' },
  });
  await expect(desk.getByLabel(`Compliment for ${fourth}`)).toHaveValue('Heard');
  await expect(words).toHaveValue('Half typ');

  await goTo(desk, 'Winners', 'Awards');
  const [teamwork, sportsmanship] = ['Teamwork', 'Sportsmanship'].map((name) =>
    desk.getByRole('group', { name }),
  );
  await expect(teamwork.locator('label strong')).toHaveText([kind, third, rude]);
  await expect(teamwork).toContainText('1 nomination');
  await expect(teamwork).toContainText('No team has had two different monitors');
  await teamwork.getByText('1 rating').first().click();
  await expect(teamwork.getByText(compliment)).toBeVisible();
  await teamwork.getByRole('checkbox', { name: kind }).check();
  for (const name of [third, fourth]) await sportsmanship.getByRole('checkbox', { name }).check();
  await desk.getByLabel('How many').fill('1');
  await tap(desk, 'Add an award');
  await desk.getByLabel('Title').fill('Best hats');
  await tap(desk, 'Save the award');
  await expect(desk.getByRole('group', { name: 'Best hats' })).toBeVisible();

  await goTo(desk, 'Compliments', 'Awards');
  await tap(desk, `Approve : ${compliment}`);
  await expect(desk.getByText('1 of 4 teams have one')).toBeVisible();

  const projector = await device({ ...PROJECTOR, reducedMotion: 'reduce' });
  await projector.goto(`${server.origin}/projector?event=${event.slug}`);
  const wall = projector.getByRole('region', { name: 'Awards ceremony' });
  await goTo(desk, 'Ceremony', 'Awards');
  await tap(desk, 'Start the ceremony');
  await expect(wall).toContainText('The awards');
  await tap(desk, 'Next: Teamwork');
  await expect(wall).toContainText('Teamworkgoes to…');
  await tap(desk, 'Show the winners');
  await expect(wall.getByRole('listitem')).toContainText([kind]);
  await expect(phone.getByRole('region', { name: 'Awards' })).toContainText(kind);
  await expect(desk.getByRole('region', { name: 'Presenting' })).toContainText(compliment);
  await desk.keyboard.press('ArrowLeft');
  await expect(wall.getByRole('listitem')).toHaveCount(0);
  await tap(desk, 'Show the winners', 'Next: Sportsmanship', 'Show the winners');
  await expect(wall.getByRole('listitem')).toContainText([third, fourth]);
  await tap(desk, 'Next: First place', 'Show the winners', 'Next: Congratulations');
  await expect(wall.getByRole('listitem')).toHaveCount(4);
  expect(await printedPages(desk, 'script')).toHaveLength(1);
  await tap(desk, 'End the ceremony');
  await expect(wall).toBeHidden();
  await expect(desk.getByText('These awards are all public now.')).toBeVisible();

  await goTo(desk, 'Certificates', 'Awards');
  await expect(desk.getByRole('article', { name: `Teamwork: ${kind}` })).toContainText(compliment);
  expect(await printedPages(desk, 'winners')).toEqual(Array(4).fill('792×612'));
  for (const choice of ['Everyone who participated', 'One for each player', 'A4'])
    await desk.getByLabel(choice).check();
  await expect(desk.getByRole('article', { name: `Ada ${rude}` })).toBeVisible();
  await expect(desk.getByText('Never approved')).toHaveCount(0);
  expect(await printedPages(desk, 'players')).toEqual(Array(8).fill('842×595'));
});
