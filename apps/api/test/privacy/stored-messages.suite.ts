// What erasure, backups, event files and copies do to the keys and values that are stored beside English text.
import { gunzipSync, gzipSync } from 'node:zlib';
import { joined, msg, timeOfDay, verbatim } from '@plunge/i18n';
import { english, TRANSLATORS } from '@plunge/i18n/catalogs';
import { TestEvent } from '../support/test-event';
import { useServer } from '../support/test-server';
import { ConsoleWithChildren } from './console-with-children';

const server = useServer();
const desk = new ConsoleWithChildren(server);
const { es } = TRANSLATORS;

const fileOf = async ({ id }) =>
  JSON.parse(String(gunzipSync(await server.organizer.download(`events/${id}/file`))));
const linesOf = async (event) => (await event.ok('GET', 'history')).actions;
const inSpanish = async (event) => (await linesOf(event)).map((line) => es.field(line, 'summary'));
const titlesOf = async (event) =>
  (await fileOf(event)).tables.awards.map((award) => es.field(award, 'title')).sort();

async function opened(file) {
  const { id, slug } = await server.organizer.ok('POST', 'event-files', gzipSync(JSON.stringify(file)));
  return new TestEvent(server.organizer, id, slug);
}

/** Children named as words of the console's own are, and a name in a reason, a title and a team's old name. */
async function eventWithNames() {
  const event = await server.event([
    { name: 'Ants', players: ['Philomena Place'] },
    { name: 'Barnabas and Co', players: ['Barnabas Teamwork'] },
  ]);
  await event.publish();
  await event.finishRound();
  await event.ok('PATCH', `teams/${(await event.team('Barnabas and Co')).id}`, { name: 'Bees' });
  await event.ok('POST', 'awards', { kind: 'special', title: 'The Philomena prize' });
  const [{ id, revision }] = (await event.floor()).matches;
  await event.ok('POST', `matches/${id}/replay`, { revision, reason: 'philomena saw the cards' });
  await event.ok('POST', `history/${(await linesOf(event))[0].id}/undo`);
  return event;
}

describe('erasure', () => {
  it('reaches the values of messages as it does the English, here and in a backup', async () => {
    await desk.clearBackups();
    const event = await eventWithNames();
    const [titles, backup] = [await titlesOf(event), await desk.backUp()];
    await event.ok('POST', 'erasure');
    const erased = await linesOf(event);
    expect(erased.map((line) => english(line.summaryMessage))).toEqual(erased.map((line) => line.summary));
    const spanish = await inSpanish(event);
    expect(spanish).toEqual(
      expect.arrayContaining([
        expect.stringMatching(/^Se deshizo: Se ordenó repetir .* Motivo: \[name] saw the cards$/),
        'Se agregó el premio The [name] prize.',
        'Se cambió el nombre de [name] and Co a Bees.',
      ]),
    );
    expect(await titlesOf(event)).toEqual(titles.map((title) => title.replace('Philomena', '[name]')));
    expect(await server.data.everything()).not.toMatch(/philomena|barnabas/i);

    await desk.restore(backup);
    expect(spanish).toEqual(expect.arrayContaining(await inSpanish(event)));
  });

  it('leaves a text that the organizer chose to keep, in its message too', async () => {
    const event = await server.event([{ name: 'Ants', players: ['Ada Lincoln'] }, 'Bees']);
    await event.ok('POST', 'awards', { kind: 'special', title: 'The Lincoln prize' });
    await event.ok('POST', 'erasure', { keep: ['The Lincoln prize'] });
    expect(await inSpanish(event)).toContain('Se agregó el premio The Lincoln prize.');
  });

  it('drops a message that would keep a name which its English has lost', async () => {
    const original = await server.event([{ name: 'Ants', players: ['Cornelius'] }, 'Bees']);
    await original.publish();
    const file = await fileOf(original);
    const summaryMessage = { key: 'Cornelius', english: 'Thanked Cornelius.' };
    Object.assign(file.tables.actions[0], { summary: 'Thanked Cornelius.', summaryMessage });
    Object.assign(file.tables.actions[1], { summary: 'Paired.', summaryMessage: verbatim('Cornelius') });
    const event = await opened(file);
    await event.ok('POST', 'erasure');
    expect(JSON.stringify(await fileOf(event))).not.toContain('Cornelius');
  });
});

it('carries messages into a copy from a file, a copy for another day and a rehearsal', async () => {
  const event = await server.event(['Ants', 'Bees']);
  await event.publish();
  await event.finishRound();
  const fromFile = await opened(await fileOf(event));
  expect(await inSpanish(fromFile)).toEqual(expect.arrayContaining(await inSpanish(event)));
  for (const copy of [
    fromFile,
    await event.ok('POST', 'copies', { name: 'Next year' }),
    await event.ok('POST', 'rehearsals'),
  ]) {
    expect(await titlesOf(copy)).toContain('Primer lugar');
    expect(es.field((await fileOf(copy)).tables.divisions[0], 'name')).toBe('Abierta');
  }
});

describe('an event file', () => {
  const nested = (depth: number, wrap) => Array.from({ length: depth }).reduce(wrap, msg('history.archived'));
  let file;
  beforeAll(async () => {
    const event = await server.event(['Ants', 'Bees']);
    await event.publish();
    file = await fileOf(event);
  });

  it.each([
    ['is text', 'history.archived'],
    ['is a list', [msg('history.archived')]],
    ['has no key', { values: {} }],
    ['has an unknown key', { key: '__proto__' }],
    ['lacks a value', { key: 'history.undid' }],
    ['has a null value', { key: 'history.undid', values: { action: null } }],
    ['is too deep', nested(500, (action) => msg('history.undid', { action }))],
    ['is too long', verbatim('x'.repeat(100_000))],
    ['has too many values', joined(Array(5000).fill(''), '')],
    ['multiplies a separator', joined(Array(1000).fill(''), 'x'.repeat(10_000))],
    ['has no real time zone', timeOfDay(0, 'Mars/Olympus')],
    ['has no real time', timeOfDay(1e300, 'UTC')],
    ['has options of its own', { key: 'intl.date', values: { at: 0, era: 'long' } }],
  ])('opens with the English alone where a message %s', async (_, message) => {
    const edited = structuredClone(file);
    for (const action of edited.tables.actions) action.summaryMessage = message;
    for (const award of edited.tables.awards) award.titleMessage = message;
    edited.tables.matches[0].doubts = [
      { kind: 'rival', sheetId: 'x', message: 'Odd.', messageMessage: message },
    ];
    const event = await opened(edited);
    expect(await inSpanish(event)).toEqual(
      expect.arrayContaining(file.tables.actions.map(({ summary }) => summary)),
    );
    expect(await titlesOf(event)).toContain('First place');
    expect((await event.floor()).matches[0].doubts[0].messageMessage).toBeNull();
    await event.ok('POST', 'erasure');
  });
});
