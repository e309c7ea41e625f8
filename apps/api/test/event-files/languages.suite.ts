// The languages that an organizer chooses, in the API, an event file, a copy and a backup. Their rules are tested in libs/event.
import { gzipSync } from 'node:zlib';
import { contentsOf } from '../support/full-event';
import { TestEvent } from '../support/test-event';
import { useServer } from '../support/test-server';

const server = useServer();
const spare = useServer();

async function inSpanish() {
  const event = await server.event(['Ants', 'Bees']);
  const { id } = await event.ok('POST', 'projectors', { name: 'Gym' });
  await event.ok('PATCH', `projectors/${id}`, { language: 'es' });
  await event.ok('PATCH', 'show', { printLanguage: 'es' });
  await event.ok('POST', 'announcements', {
    text: 'Lunch',
    translations: { es: ' Almuerzo\n' },
    audience: 'everyone',
  });
  return { event, projectorId: id };
}

async function choicesOf(event: TestEvent) {
  const { announcements } = await event.organizer.snapshot('public/{slug}', event);
  const { projectors } = await event.organizer.snapshot('public/{slug}/projectors', event);
  return [(await event.desk()).event.printLanguage, projectors[0]?.language, announcements[0]?.translations];
}

const CHOSEN = ['es', 'es', { es: 'Almuerzo' }];
const asFile = (contents: object) => gzipSync(JSON.stringify(contents));

async function opened(contents: object) {
  const { id, slug } = await spare.organizer.ok('POST', 'event-files', asFile(contents));
  return new TestEvent(spare.organizer, id, slug);
}

it('refuses a language with no catalog, and a translation that is empty or too long', async () => {
  const { event, projectorId } = await inSpanish();
  const announce = (translations: unknown) =>
    event.send('POST', 'announcements', { text: 'Tea', translations, audience: 'everyone' });
  const answers = [
    await event.send('PATCH', 'show', { printLanguage: 'tlh' }),
    await event.send('PATCH', `projectors/${projectorId}`, { language: 'es-MX' }),
    await announce({ tlh: 'Dargh' }),
    await announce({ es: ' ' }),
    await announce({ es: 'é'.repeat(281) }),
  ];
  expect(answers.map(({ body }) => body.code)).toEqual(Array(5).fill('bad-input'));
  expect(await choicesOf(event)).toEqual(CHOSEN);
  expect((await announce({ es: 'é'.repeat(280) })).status).toBeLessThan(300);
});

it('carries them in an event file', async () => {
  const { event } = await inSpanish();
  expect(await choicesOf(await opened(await contentsOf(event)))).toEqual(CHOSEN);
});

it('opens a file in a language with no catalog, shows none of that, and keeps it for the next file', async () => {
  const contents = await contentsOf((await inSpanish()).event);
  contents.event.printLanguage = contents.tables.projectors[0].language = 'vi';
  contents.tables.announcements[0].translations.vi = 'Ăn trưa';
  const event = await opened(contents);
  expect(await choicesOf(event)).toEqual([null, null, { es: 'Almuerzo' }]);
  expect((await contentsOf(event)).tables).toEqual(contents.tables);
});

it.each([[['Almuerzo']], [{ es: { text: 'Almuerzo' } }], [{ 'Zelda Quill': 'Almuerzo' }]])(
  'refuses a file whose translations are %j',
  async (translations) => {
    const contents = await contentsOf((await inSpanish()).event);
    contents.tables.announcements[0].translations = translations;
    expect((await spare.organizer.send('POST', 'event-files', asFile(contents))).body.code).toBe('bad-file');
  },
);

it('gives a copy the language of printouts, and no projector or announcement', async () => {
  const { event } = await inSpanish();
  const { id, slug } = await event.ok('POST', 'copies', { name: 'Next year', keepTeams: false });
  expect(await choicesOf(new TestEvent(event.organizer, id, slug))).toEqual(['es', undefined, undefined]);
});

it('gives a copy of an event from an earlier release its default titles in every language', async () => {
  const contents = await contentsOf(await server.event(['Ants', 'Bees']));
  const messagesIn = ({ tables }) => [
    ...tables.divisions.map(({ nameMessage }) => nameMessage?.key),
    ...tables.awards.map(({ titleMessage }) => titleMessage?.key).sort(),
  ];
  const expected = messagesIn(contents);
  expect(expected).toEqual(expect.arrayContaining(['names.defaultDivision', 'award-names.first']));
  for (const division of contents.tables.divisions) delete division.nameMessage;
  for (const award of contents.tables.awards) delete award.titleMessage;
  const earlier = await opened({ ...contents, version: 1 });
  const { id, slug } = await earlier.ok('POST', 'copies', { name: 'Next year', keepTeams: false });
  expect(messagesIn(await contentsOf(new TestEvent(spare.organizer, id, slug)))).toEqual(expected);
});

it('gives an imported adjustment its reason in every language', async () => {
  const rows = ['Round,Team A,Team B,Points A,Points B,Note', '1,Ants,Bees,30,10,', '1,Ants,,5,,adjustment'];
  const { id } = await server.organizer.ok('POST', 'imports', {
    name: 'From a file',
    teams: [{ name: 'Ants' }, { name: 'Bees' }],
    results: { bytes: btoa(rows.join('\n')) },
  });
  const { adjustments } = await server.organizer.snapshot('desk/{eventId}/standings', { eventId: id });
  expect(adjustments).toMatchObject([
    { reason: 'Imported from a results file.', reasonMessage: { key: 'server.imported' } },
  ]);
});

it('brings them back with a backup', async () => {
  const { event, projectorId } = await inSpanish();
  const { name } = await server.organizer.ok('POST', 'backups');
  await event.ok('PATCH', 'show', { printLanguage: null });
  await event.ok('PATCH', `projectors/${projectorId}`, { language: 'en' });
  await event.ok('DELETE', `announcements/${(await event.desk()).announcements[0].id}`);
  await server.organizer.ok('POST', `backups/${name}/restore`);
  expect(await choicesOf(event)).toEqual(CHOSEN);
});
