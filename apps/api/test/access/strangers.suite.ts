import { randomUUID } from 'node:crypto';
import { TOPIC_NAMES } from '@plunge/event';
import { Luck } from '../sheets/luck';
import { coachOf } from '../support/coach';
import { contentsOf, fullEvent } from '../support/full-event';
import { isIdField, plausible } from '../support/plausible';
import { filledIn, routesOf } from '../support/routes';
import { invitedTeacher } from '../support/teacher';
import { tapped } from '../support/test-event';
import { useServer } from '../support/test-server';

const server = useServer();
/** Any route that is not here must turn a stranger away. */
const OPEN = /^(access($|\/)|health$|ready$|live\/|openapi\.json$|rule-sets$|phone-test\/|public\/)/;
/** Any other route outside an event must turn away an organizer who is not the first. */
const EVERY_ORGANIZERS =
  /^(events|event-files|imports|imports\/preview|rosters|school-lists|seasons|starter\/notices|hosting)$/;
const PRIVATE_TEXT = /Secret (child|monitor|news|reason|compliment|coach|need|waiting|asking)/;
const luck = new Luck('strangers');
let routes, theirs, ours, outsider, helper, colleague, neighbour, rival, ended, untouched;

const stateOf = async ({ event, season }) => [
  await contentsOf(event),
  await event.ok('GET', 'organizers'),
  await event.ok('GET', 'invitations'),
  await event.ok('GET', 'school-links'),
  await event.organizer.ok('GET', `seasons/${season.id}`),
  await server.organizer
    .ok('GET', 'teachers')
    .then(({ teachers }) => teachers.find(({ id }) => id === colleague.id)),
];
const theirId = (field) =>
  theirs.idsFor(field)[0] ??
  { name: 'teams', number: 1, teacherId: colleague.id, id: theirs.event.id }[field];
const theirPublic = (path) =>
  filledIn(path.replace('seasons/{slug}', `seasons/${theirs.season.slug}`), theirId);

/** A topic's snapshot or refusal, which must be the same on the socket and over HTTP. */
async function peekBothWays(client, path) {
  const [pushed, polled] = await Promise.all([client.peek(path), client.poll(path)]);
  expect(polled.body).toEqual(pushed.problem ?? pushed);
  expect(polled.headers.get('cache-control')).toBe('no-store');
  return pushed;
}

const isTables = ({ path }) => path.startsWith('table/');
const isCoaches = ({ path }) => /^coach($|\/)/.test(path);

beforeAll(async () => {
  routes = await routesOf(server.stranger());
  theirs = await fullEvent(server.organizer, 'Secret');
  neighbour = await theirs.event.phone(2);
  rival = await coachOf(theirs.event, 'Rival school');
  ended = await coachOf(theirs.event, 'Former school');
  await theirs.event.ok('DELETE', `schools/${ended.id}/link`);
  helper = server.stranger();
  const invitation = await (await server.event([])).ok('POST', 'invitations');
  await helper.ok('POST', 'access/join', { ...invitation, name: 'Secret helper', password: 'we the people' });
  colleague = await invitedTeacher(server.organizer, 'Secret colleague');
  await colleague.client.ok('POST', 'events', { name: 'Secret class', teams: [] });
  await server.organizer.ok('POST', `teachers/${colleague.id}/link`);
  outsider = (await invitedTeacher(server.organizer, 'Outsider')).client;
  ours = await fullEvent(outsider, 'Own');
});
beforeEach(async () => (untouched = await stateOf(theirs)));

async function expectUntouched() {
  expect(await stateOf(theirs)).toEqual(untouched);
}

/** Each route gets real ids and a broken body, so an answer of 400 shows that it was read too soon. */
async function expectTurnedAway(status, client, chosen, headers = {}) {
  expect(chosen.length).toBeGreaterThan(0);
  const others = [];
  for (const { name, method, path } of chosen) {
    const body = method === 'GET' ? undefined : '{';
    const answer = await client.send(method, filledIn(path, theirId), body, headers);
    if (answer.status !== status) others.push(`${name}: ${answer.status}`);
  }
  expect(others).toEqual([]);
  await expectUntouched();
}

it('the event that is walked has a row in every table, and so a real id for every route', () => {
  expect(Object.keys(theirs.rows).filter((table) => theirs.rows[table].length === 0)).toEqual([]);
  const fields = JSON.stringify([routes, TOPIC_NAMES]).match(/\w+/g).filter(isIdField);
  expect(fields.filter((field) => !theirId(field))).toEqual([]);
});

describe('a stranger', () => {
  it('is turned away from every route that is not open', () =>
    expectTurnedAway(
      401,
      server.stranger(),
      routes.filter(({ path }) => !OPEN.test(path)),
    ));

  it('finds nothing private on the open routes and topics', async () => {
    const seen = [];
    for (const { path, query } of routes.filter(({ method, path }) => method === 'GET' && OPEN.test(path)))
      if (!query.topic) seen.push(await server.stranger().ok('GET', theirPublic(path)));
    for (const name of TOPIC_NAMES.filter((each) => each.startsWith('public/')))
      seen.push((await peekBothWays(server.stranger(), filledIn(name, theirId))).snapshot);
    expect(seen).not.toContain(undefined);
    expect(JSON.stringify(seen)).toContain('Secret team');
    expect(JSON.stringify(seen)).not.toMatch(PRIVATE_TEXT);
    expect(JSON.stringify(seen)).not.toContain(theirs.phone.code);
  });

  it("cannot write, or open a socket, from another site's page with an organizer's cookie", async () => {
    const foreign = { origin: 'http://elsewhere.test' };
    await expectTurnedAway(
      403,
      server.organizer,
      routes.filter(({ method }) => method !== 'GET'),
      foreign,
    );
    await expect(server.organizer.connect(foreign)).rejects.toThrow(/40[13]/);
  });
});

it.each(TOPIC_NAMES.filter((name) => !name.startsWith('public/')))('%s is only for its own', async (name) => {
  const path = filledIn(name, theirId);
  expect((await peekBothWays(server.organizer, path)).type).toBe('snapshot');
  const codes = [];
  // A table's code is its key, so the others ask by what they can know of the table.
  for (const client of [
    server.stranger(),
    neighbour.client,
    ...[theirs.coach, rival, ended].map(({ client }) => client),
    helper,
    outsider,
  ])
    codes.push(
      (await peekBothWays(client, path.replace(theirs.phone.code, theirId('tableId')))).problem?.code,
    );
  expect(codes).toEqual(
    name.startsWith('table/')
      ? Array(7).fill('wrong-code')
      : [...Array(5).fill('signed-out'), 'forbidden', 'forbidden'],
  );
});

describe('a monitor of another table', () => {
  it('is kept out of the desk', () =>
    expectTurnedAway(
      401,
      neighbour.client,
      routes.filter((route) => !OPEN.test(route.path) && !isTables(route)),
    ));

  it.each(['this event', 'another event'])(
    "in %s cannot touch the table's sheets, calls or match",
    async (where) => {
      const { client, view } = where === 'this event' ? neighbour : ours.phone;
      const { sheet, callId } = theirs;
      const ownCall = randomUUID();
      const sheets = [
        tapped(sheet, 'undo'),
        tapped({ ...sheet, entries: [] }, 'b', 'submit'),
        tapped({ ...sheet, id: randomUUID(), generation: 2, entries: [] }, 'b', 'submit'),
      ];
      const tries = {
        'PUT table/sheets/{sheetId}': sheets.map((body) => [body.id, body]),
        'PUT table/calls/{callId}': [
          [callId, { kind: 'rules-question' }],
          [ownCall, { kind: 'missing-team', matchId: sheet.matchId, teamId: sheet.teams.a.id }],
        ],
        'DELETE table/calls/{callId}': [[callId]],
        'POST table/addresses': [['', { address: 'http://elsewhere.test' }]],
      };
      const statuses = [];
      for (const { name, method, path } of routes.filter(isTables)) {
        expect(Object.keys(tries)).toContain(name);
        for (const [id, body] of tries[name])
          statuses.push(
            (
              await client.send(
                method,
                filledIn(path, () => id),
                body,
              )
            ).status,
          );
      }
      // Another event knows no such match, so it keeps the third sheet for its own desk to look at.
      const expected = [403, 403, where === 'this event' ? 403 : 200, 403, 204, 204, 204];
      expect(statuses.sort()).toEqual(expected.sort());

      const { tables } = await contentsOf(theirs.event);
      const own = tables.calls.filter(({ id }) => id === ownCall);
      expect(own).toMatchObject(where === 'this event' ? [{ matchId: null, teamId: null }] : []);
      expect({ ...tables, calls: tables.calls.filter(({ id }) => id !== ownCall) }).toEqual(
        untouched[0].tables,
      );
      const shown = JSON.stringify(await view());
      for (const secret of [sheet.id, callId, theirs.phone.code, 'Secret compliment', 'Secret child'])
        expect(shown).not.toContain(secret);
    },
  );
});

it('an ended link is turned away from every route that is not open', () =>
  expectTurnedAway(
    401,
    ended.client,
    routes.filter(({ path }) => !OPEN.test(path)),
  ));

describe('a coach', () => {
  it('is kept out of the desk and the tables', () =>
    expectTurnedAway(
      401,
      theirs.coach.client,
      routes.filter((route) => !OPEN.test(route.path) && !isCoaches(route)),
    ));

  it("sees their own players, and no other school's, no contact and no rating", async () => {
    const shown = JSON.stringify(await theirs.coach.entry());
    expect(shown).toContain('Secret child 9');
    expect(shown).not.toMatch(/Secret (child [0-8]"|coach|news|reason|compliment)|teamwork/);
  });

  it.each(['this event', 'another event'])(
    "of another school in %s cannot touch a school's rows",
    async (where) => {
      const { client } = where === 'this event' ? rival : ours.coach;
      const { teams, requests, monitors } = await theirs.coach.entry();
      const tries = {
        'PATCH coach/teams/{teamId}': teams.map(({ id, version }) => [id, { version, accessNeed: 'Taken' }]),
        'DELETE coach/teams/{teamId}': teams.map(({ id }) => [id]),
        'DELETE coach/requests/{requestId}': requests.map(({ id }) => [id]),
        'DELETE coach/monitors/{monitorId}': monitors.map(({ id }) => [id]),
        'POST coach/check-in': teams.map(({ id }) => ['', { teamIds: [id] }]),
      };
      const takeIds = routes.filter(
        (route) => isCoaches(route) && /Ids?\b/.test(JSON.stringify([route.path, route.body])),
      );
      expect(takeIds.map(({ name }) => name).sort()).toEqual(Object.keys(tries).sort());
      for (const { name, method, path } of takeIds) {
        const statuses = new Set();
        for (const [id, body] of tries[name])
          statuses.add(
            (
              await client.send(
                method,
                filledIn(path, () => id),
                body,
              )
            ).status,
          );
        expect([name, ...statuses]).toEqual([name, 404]);
      }
      await expectUntouched();
      expect(JSON.stringify(await client.ok('GET', 'coach'))).not.toMatch(PRIVATE_TEXT);
    },
  );
});

describe.each([
  ['a helper at another event', () => helper],
  ['a teacher', () => outsider],
])('%s', (_, client) => {
  it("is kept out of the event, the tables, and every route that is not every organizer's", async () => {
    const others = routes.filter(({ path }) => !OPEN.test(path) && !EVERY_ORGANIZERS.test(path));
    const needsToken = (route) =>
      isTables(route) || isCoaches(route) || /^(metrics|starter\/links)$/.test(route.path);
    await expectTurnedAway(
      403,
      client(),
      others.filter((route) => !needsToken(route)),
    );
    await expectTurnedAway(401, client(), others.filter(needsToken));
  });

  it("finds nobody else's event or name on the console's own routes, or in a refusal", async () => {
    const seen = [];
    for (const { method, path } of routes)
      if (method === 'GET' && !OPEN.test(path))
        seen.push((await client().send(method, filledIn(path, theirId))).text);
    expect(seen.join()).toContain('"events":[{');
    expect(seen.join()).not.toMatch(/Secret|Organizer/);
  });
});

describe('a teacher with an event of their own', () => {
  it("reaches none of its rows through their own event's topics", async () => {
    const { idsFor } = ours;
    for (const name of TOPIC_NAMES) {
      for (const borrowed of name.match(/(?<=\{)(?!eventId)\w+Id/g) ?? []) {
        const path = filledIn(name, (field) =>
          field === borrowed ? theirId(field) : (idsFor(field)[0] ?? 1),
        );
        const { problem, snapshot } = await peekBothWays(outsider, path);
        expect([path, problem?.code ?? JSON.stringify(snapshot)]).toEqual([
          path,
          expect.stringMatching(/^(not-found|null)$/),
        ]);
      }
    }
  });

  it("reaches none of its rows through their own event's routes", async () => {
    const { event, idsFor } = await fullEvent(outsider, 'Own');
    const foreignIds = Object.values(theirs.rows).flatMap((rows) => rows.map(({ id }) => id));
    const faults = [];
    for (const { name, method, path, body } of routes.filter((route) => route.path.includes('{eventId}'))) {
      const words = JSON.stringify([path, body]).match(/\w+/g);
      for (const borrowed of new Set(words.filter((word) => isIdField(word) && word !== 'eventId'))) {
        // Only one field at a time is theirs, or the check of the first would hide the lack of one for the next.
        const statuses = [];
        const ids = theirs.idsFor(borrowed);
        const gotPastSchema = () => statuses.some((status) => status !== 400);
        for (let tries = 0; tries < 300 && (statuses.length < 6 || !gotPastSchema()); tries++) {
          const idFor = (field) => (field === borrowed ? ids[tries % ids.length] : luck.pick(idsFor(field)));
          const otherId = (field) =>
            field === borrowed && luck.chance(0.3) ? luck.pick(idsFor(field)) : idFor(field);
          const request = [filledIn(path, idFor), body && plausible(body, luck, otherId)];
          if (!ids.some((id) => JSON.stringify(request).includes(id))) continue;
          const { status, text } = await outsider.send(method, ...request);
          statuses.push(status);
          if (status >= 500 || text.includes('Secret') || foreignIds.some((id) => text.includes(id)))
            faults.push(`${name} with their ${borrowed} gave ${text}`);
        }
        if (!gotPastSchema()) faults.push(`${name} never looked at ${borrowed}`);
      }
    }
    expect(faults).toEqual([]);
    await expectUntouched();
    const kept = JSON.stringify([await contentsOf(event), await event.desk(), await event.floor()]);
    expect(kept).not.toContain('Secret');
  });
});
