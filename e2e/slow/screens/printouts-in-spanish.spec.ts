import type { Page } from '@playwright/test';
import { joined } from '@plunge/i18n';
import { TRANSLATORS } from '@plunge/i18n/catalogs';
import { dealText, RULE_SETS, ruleText, type RuleSet } from '@plunge/rules';
import { printedPages } from '../../testing/files';
import { expect, test } from '../../testing/fixtures';

const LONG = 'The Extraordinarily Enthusiastic Historians of Room Twenty-Seven';
const TEAMS = [
  { name: 'Ants', players: ['Ada', 'Ben'], schools: ['Oak'] },
  'Bees',
  'Cats',
  'Dogs',
  'Eels',
  LONG,
];

const openPrintout = (desk: Page, name: string) =>
  desk.getByRole('navigation', { name: 'Printouts' }).getByRole('link', { name, exact: true }).click();

/** The text of each box that its contents overflow. */
const overflowing = (desk: Page, boxes: string) =>
  desk
    .locator(boxes)
    .evaluateAll((all) =>
      all
        .filter((box) => box.scrollHeight > box.clientHeight + 2 || box.scrollWidth > box.clientWidth + 2)
        .map((box) => box.textContent),
    );

async function expectToFit(desk: Page, name: string, pages: number) {
  for (const [paper, size] of [
    ['Letter', '8.5in 11in'],
    ['A4', '210mm 297mm'],
  ]) {
    await desk.addStyleTag({ content: `@page { size: ${size} }` });
    expect.soft(await printedPages(desk, `${name} on ${paper}`), `${name} on ${paper}`).toHaveLength(pages);
  }
  await desk.emulateMedia({ media: 'print' });
  expect.soft(await overflowing(desk, '.paper :is(.side.front, th, td:not(.big))'), name).toEqual([]);
  await desk.emulateMedia({ media: null });
}

test('an English desk prints everything in Spanish, and tents and the poster in both', async ({
  server,
  deskOf,
}) => {
  const event = await server.event(TEAMS);
  const wifi = {
    name: 'Roosevelt Elementary Guests 5GHz',
    password: 'correct horse battery staple',
    hidden: true,
  };
  await event.ok('PATCH', '', { name: `${LONG} Invitational`, wifi });
  const stages = [{ kind: 'swiss' }, { kind: 'single-elimination', takes: { kind: 'top', count: 4 } }];
  await event.ok('PUT', `divisions/${(await event.desk()).divisions[0].id}/stages`, { stages });
  await event.publish();
  const desk = await deskOf(server);
  await desk.goto(`${server.origin}/desk/events/${event.id}/print`);
  await desk.getByLabel('Language of printouts').selectOption('Español');

  const printouts: [string, number, string][] = [
    ['Table tents', 3, 'Conéctese al wifi'],
    ["Monitor's guide", 1, 'Guía del monitor'],
    ['Poster', 1, 'Siga el torneo'],
    ['Pairings by table', 1, 'Ronda 1 · Emparejamientos por mesa'],
    ['Pairings by team', 1, 'Busquen su mesa'],
    ['Scoresheets', 2, 'Marque quién ganó'],
    ['Blank scoresheets', 1, 'Mesa ____'],
    ['Standings', 1, 'G–P–E'],
    ['Brackets', 1, 'Semifinales'],
    ['Who is on which team', 1, '2 jugadores en 6 equipos.'],
    ['Who is where', 1, '6 equipos: 2 niños, y 5 equipos sin nombres.'],
  ];
  const paper = desk.locator('.paper[lang=es]');
  for (const [name, pages, text] of printouts) {
    await openPrintout(desk, name);
    await expect(paper).toContainText(text);
    await expectToFit(desk, `${name} in Spanish`, pages);
  }

  for (const [name, pages, text] of [
    ['Table tents', 3, 'Join the Wi-Fi'],
    ['Poster', 1, 'Follow along'],
  ] as const) {
    await openPrintout(desk, name);
    await desk.getByLabel('Also print in English').check();
    await expect(paper.locator('[lang=en]', { hasText: text }).first()).toBeVisible();
    await expectToFit(desk, `${name} in both`, pages);
  }

  const [{ id, format }] = (await event.desk()).divisions;
  const lengthOf = (game: RuleSet) =>
    TRANSLATORS.es(joined([dealText(game), ruleText(game, format.rulings).whoWins])).length;
  const wordiest = [...RULE_SETS].sort((one, other) => lengthOf(other) - lengthOf(one)).slice(0, 6);
  await event.ok('PATCH', `divisions/${id}`, {
    format: { ...format, rotation: wordiest.map((game) => game.id) },
  });
  await openPrintout(desk, "Monitor's guide");
  await expect(paper.locator('.games dt')).toHaveCount(6);
  await expectToFit(desk, 'The longest guide in Spanish', 1);
});

test('an English desk prints certificates and the script in Spanish', async ({ server, deskOf }) => {
  const event = await server.event(TEAMS);
  await event.publish();
  await event.finishRound();
  const teamIds = [(await event.team('Ants')).id, (await event.team(LONG)).id];
  const { awards } = await event.organizer.snapshot('desk/{eventId}/awards', { eventId: event.id });
  for (const [index, { id }] of awards.filter(({ kind }) => kind !== 'place').entries())
    await event.ok('PUT', `awards/${id}/winners`, { teamIds: [teamIds[index]] });
  const compliment = "You listened to each other's ideas. You never gave up.";
  await event.ok('PUT', 'compliments', { approvals: teamIds.map((teamId) => ({ teamId, compliment })) });
  const desk = await deskOf(server);
  await desk.goto(`${server.origin}/desk/events/${event.id}/awards/certificates`);
  await desk.getByLabel('Language of printouts').selectOption('Español');

  const certificates = desk.getByRole('article');
  const teamwork = desk.getByRole('article', { name: 'Trabajo en equipo: Ants' });
  await expect(teamwork).toContainText(/se otorga a.*por escuchar.*Nunca se rindieron\./);
  for (const recipients of ['The winners', 'Everyone who participated']) {
    await desk.getByLabel(recipients).check();
    await expect(certificates.last()).toContainText(
      recipients === 'The winners' ? 'Espíritu deportivo' : 'participación',
    );
    expect(await printedPages(desk, `${recipients} in Spanish`)).toHaveLength(await certificates.count());
    expect(await overflowing(desk, '.sheet .words')).toEqual([]);
  }

  await desk.getByRole('link', { name: 'Ceremony' }).click();
  await expect(desk.getByRole('button', { name: 'Print the script in Spanish' })).toBeVisible();
  await expect(desk.locator('.printed[lang=es]')).toContainText('El siguiente premio es Primer lugar');
  await printedPages(desk, 'script in Spanish');
});
