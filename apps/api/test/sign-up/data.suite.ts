// Where a sign-up's data goes, and where it must not.
import { gunzipSync, gzipSync } from 'node:zlib';
import { hashOf } from '../../src/access/tokens';
import { log } from '../../src/log';
import { ConsoleWithChildren } from '../privacy/console-with-children';
import { coachOf, holderOf, signUpOf } from '../support/coach';
import { contentsOf } from '../support/full-event';
import { TestEvent } from '../support/test-event';
import { useServer } from '../support/test-server';

const [server, laptop] = [useServer(), useServer()];
const desk = new ConsoleWithChildren(server);
let count = 0;

/** Each personal word is in one place alone, and in no other event. */
async function signedUp() {
  const own = `x${String.fromCharCode(97 + count++)}`;
  const words = ['Lopez', 'mailbox', 'Quincey', 'ramp', 'Rosalind', 'hearing', 'Thaddeus', 'Vosselmann'].map(
    (word) => word + own,
  );
  const [name, email, entered, need, waiting, waitingNeed, asked, left] = words;
  const event = await server.event([]);
  const oak = await coachOf(event, 'Oak', { contacts: [{ name, email: `${email}@example.org` }] });
  await event.ok('PATCH', 'sign-up', { schoolCap: 1 });
  await oak.enter('Ants', { players: [entered], accessNeed: need });
  await oak.enter('Bees', { players: [waiting], accessNeed: waitingNeed });
  const gone = await oak.enter('Cats', { players: [left] });
  await oak.client.ok('DELETE', `coach/teams/${gone.id}`);
  await event.ok('PATCH', 'sign-up', { deadline: 1 });
  await oak.enter('Dogs', { players: [asked] });
  const found = (text) => words.filter((word) => text.includes(word));
  return { event, oak, words, found };
}

it('erasure takes contacts, access needs and the players of the waitlist and of requests, from backups too', async () => {
  const { event, oak, words, found } = await signedUp();
  const [waiting, asked, left] = [words[4], words[6], words[7]];
  await event.ok('POST', 'announcements', { text: `${waiting}, ${asked} and ${left}`, audience: 'everyone' });
  const bytes = await desk.download(await desk.backUp());
  expect(found(await server.data.everything())).toEqual(words);
  expect(await event.ok('POST', 'erasure')).toMatchObject({ names: 4 });
  expect(found(await server.data.everything())).toEqual([]);
  await desk.restore(await desk.upload(bytes));
  expect(found(JSON.stringify([await contentsOf(event), await oak.entry()]))).toEqual([]);
  expect((await oak.entry()).teams).toMatchObject([{ name: 'Ants' }, { name: 'Bees', players: [] }]);
});

it('an event file takes the whole sign-up to another console, and no link', async () => {
  const { event, oak } = await signedUp();
  const file = await server.organizer.download(`events/${event.id}/file`);
  for (const secret of [oak.token, hashOf(oak.token)]) expect(String(gunzipSync(file))).not.toContain(secret);
  const { id, slug } = await laptop.organizer.ok('POST', 'event-files', file);
  const moved = new TestEvent(laptop.organizer, id, slug);
  expect(await signUpOf(moved)).toEqual(await signUpOf(event));
  expect(await moved.ok('GET', 'sign-up/changes')).toEqual(await event.ok('GET', 'sign-up/changes'));
  expect((await holderOf(laptop.origin, oak.token).send('GET', 'coach')).status).toBe(401);
  const { token } = await moved.ok('POST', `schools/${oak.id}/link`);
  expect((await holderOf(laptop.origin, token).ok('GET', 'coach')).teams).toEqual((await oak.entry()).teams);
});

it.each([
  ['schools', { contacts: [{ name: 'Kim' }] }],
  ['schools', { contacts: [{ name: '', email: 'a@example.org?bcc=b@example.org', phone: '' }] }],
  ['entries', { kind: 'other' }],
  ['entries', { players: [7] }],
  ['entries', { schoolId: 'nowhere' }],
])('an event file is refused whose %s have %j', async (table, change) => {
  const contents = await contentsOf((await signedUp()).event);
  Object.assign(contents.tables[table][0], change);
  const { body } = await laptop.organizer.send('POST', 'event-files', gzipSync(JSON.stringify(contents)));
  expect(body.code).toBe('bad-file');
});

it('a copy and a rehearsal have the schools, with no link and nothing personal', async () => {
  const { event, found } = await signedUp();
  const copy = await event.ok('POST', 'copies', { name: 'Next year', keepTeams: true });
  for (const { id, slug } of [copy, await event.ok('POST', 'rehearsals')]) {
    const made = new TestEvent(server.organizer, id, slug);
    expect(found(JSON.stringify(await contentsOf(made)))).toEqual([]);
    expect(await made.ok('GET', 'school-links')).toEqual({ schoolIds: [], marks: [] });
    expect(await signUpOf(made)).toMatchObject({
      deadline: id === copy.id ? null : 1,
      schools: [{ name: 'Oak', answeredAt: null, changed: false }],
      waitlist: [],
      requests: [],
    });
  }
});

it('the log holds no token, contact or child', async () => {
  const lines = [];
  const written = jest.spyOn(process.stderr, 'write').mockImplementation((line) => lines.push(line) > 0);
  const { level } = log;
  log.level = 'debug';
  try {
    const { oak, words, found } = await signedUp();
    await oak.client.send('POST', 'coach/teams', `{"players":["${words[2]}"`);
    await holderOf(server.origin, `${oak.token}x`).send('GET', `coach?token=${oak.token}`);
    expect(lines.join()).toContain('/api/coach/teams');
    expect([found(lines.join()), lines.join().includes(oak.token)]).toEqual([[], false]);
  } finally {
    log.level = level;
    written.mockRestore();
  }
});

describe("a school's template", () => {
  const TEAMS = [
    { name: '=Ants', schools: ['Oak'], players: ['@Ada Quill', 'Bo; Jr'] },
    { name: 'Bees', schools: ['Oak'] },
    { name: 'Cats', schools: ['Elm'] },
    { name: 'Mixed', schools: ['Oak', 'Elm'], players: ['Elmer'] },
  ];
  async function templateOf(format, language = 'en') {
    const event = await server.event(TEAMS);
    const { id } = await coachOf(event, 'Oak', { language });
    const update = async (bytes) => {
      const { teams, school } = await server.organizer.ok('POST', 'rosters', bytes);
      return event.ok('POST', 'roster', { teams, school, missing: 'remove' });
    };
    const bytes = await server.organizer.download(
      `events/${event.id}/schools/${id}/template?format=${format}`,
    );
    return { event, bytes, update };
  }

  it.each([
    ['xlsx', 'en'],
    ['csv', 'es'],
  ])('comes back as %s in %s with nothing changed', async (format, language) => {
    const { bytes, update } = await templateOf(format, language);
    expect(await update(bytes)).toMatchObject({
      teams: [{ outcome: 'same' }, { outcome: 'same' }],
      missing: [],
    });
  });

  it("changes that school alone, even by another school's team name", async () => {
    const { event, bytes, update } = await templateOf('csv');
    expect(String(bytes)).toContain("'=Ants");
    expect(String(bytes)).not.toMatch(/Cats|Elmer/);
    await update(Buffer.from(String(bytes).replace(/Bees.*/, 'Cats,,,,Kim Lee,kim@example.org')));
    expect((await event.desk()).teams.map(({ name, schools }) => `${name}: ${schools}`).sort()).toEqual([
      '=Ants: Oak',
      'Cats: Elm',
      'Mixed: Oak,Elm',
      'Oak Cats: Oak',
    ]);
    expect((await signUpOf(event)).schools).toMatchObject([
      { name: 'Elm', contacts: [] },
      { name: 'Oak', contacts: [{ name: 'Kim Lee', email: 'kim@example.org' }] },
    ]);
  });
});
