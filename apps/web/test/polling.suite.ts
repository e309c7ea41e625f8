// Pages whose socket does not work.
import { TestBed } from '@angular/core/testing';
import { ServerConnection } from '../src/app/connection/server-connection';
import { ServerTime } from '../src/app/connection/server-time';
import { monitorArea } from '../src/app/monitor/monitor-page';
import { deskArea } from '../src/app/organizer/desk-area';
import { EmbedPage } from '../src/app/spectator/embed-page';
import { SpectatorPage } from '../src/app/spectator/spectator-page';
import { FakeServer } from './support/fake-server';
import { open, tap, text, texts, wait } from './support/page';
import { won } from './support/scoring';

async function room(sockets: FakeServer['sockets'] = 'hang') {
  const server = await FakeServer.with(['Owls', 'Foxes']);
  await server.publish();
  server.sockets = sockets;
  const { event } = server;
  return {
    server,
    event,
    code: event.desk().tables[0].code,
    openPublic: (page = SpectatorPage) => open({ page }, `/?event=${event.facts.event.slug}`),
    rename: (name: string) => server.ok('PATCH', '', { name }),
  };
}

const savedLine = () => texts('pc-saved-line').join();

it('never polls while the socket works', async () => {
  const { server, openPublic } = await room('work');
  await openPublic();
  await wait(30_000);
  expect(text()).toContain('Owls');
  expect(server.polls).toEqual([]);
});

it('keeps the scores through a fault on the server, and then follows the event again', async () => {
  const { server, openPublic, rename } = await room('work');
  await openPublic();
  server.failSubscriptions();
  await rename('Second name');
  expect(text()).toContain('Owls');
  expect(text()).not.toContain('Second name');
  await wait(5000);
  expect(text()).toContain('Second name');
});

it.each([
  ['event page', SpectatorPage],
  ['embed', EmbedPage],
])('fills the %s within 3 seconds, and then costs only 304s', async (_, page) => {
  const { server, openPublic } = await room();
  await openPublic(page);
  await wait(2000);
  expect(text()).toContain('Owls');
  server.polls.length = 0;
  await wait(20_000);
  expect(new Set(server.polls.map(({ status }) => status))).toEqual(new Set([304]));
  expect(text()).not.toContain('Offline');
});

it('polls when an open socket falls silent, and returns to it when it works again', async () => {
  const { server, openPublic, rename } = await room('work');
  await openPublic();
  server.sockets = 'hang';
  await rename('Second name');
  await wait(15_000);
  expect(text()).toContain('Second name');
  server.sockets = 'work';
  await wait(25_000);
  server.polls.length = 0;
  await rename('Third name');
  expect(text()).toContain('Third name');
  await wait(10_000);
  expect(server.polls).toEqual([]);
});

it('ignores an answer that arrives after the socket has brought a newer one', async () => {
  const { server, openPublic, rename } = await room();
  await openPublic();
  await wait(2000);
  const late = (server.held = []);
  await rename('Older name');
  await wait(2000);
  server.held = undefined;
  server.sockets = 'work';
  await rename('Newer name');
  await wait(10_000);
  expect(late.length).toBeGreaterThan(0);
  expect(text()).toContain('Newer name');
  for (const { send } of late) send();
  await wait();
  expect(text()).toContain('Newer name');
});

it("scores with the code in no address, says when the Wi-Fi is gone, and takes the server's time", async () => {
  const { server, event, code } = await room();
  server.clockAheadMs = 3_600_000;
  await open(monitorArea, `/m#${code}`);
  await wait(2000);
  expect(TestBed.inject(ServerTime).read()).toBe(Date.now() + 3_600_000);
  await tap('Yes, start scoring');
  await server.wifi('off');
  await tap(won(event.phone().view().matches[0].teams.a.name));
  expect(savedLine()).toBe('Offline. Saved on this phone, so keep scoring');
  await server.wifi('on');
  expect(savedLine()).toBe('Received at the desk');
  expect(event.floor().matches[0].progress?.points).toEqual({ a: 10, b: 0 });
  expect(new Set(server.polls.map(({ url }) => url))).toEqual(new Set(['/api/live/snapshot?topic=table']));
});

it('sends a tap again that the server took and lost between two polls', async () => {
  const { event, code } = await room();
  await open(monitorArea, `/m#${code}`);
  await wait(2000);
  await tap('Yes, start scoring');
  const phone = event.phone();
  const forgetful = { ...phone, send: async ({ entries }) => ({ length: entries.length }) };
  jest.spyOn(event, 'phone').mockReturnValueOnce(forgetful);
  await tap(won(phone.view().matches[0].teams.a.name));
  await wait(2000);
  expect(event.floor().matches[0].progress?.points).toEqual({ a: 10, b: 0 });
});

const FAILURES = [
  { status: 429, code: 'RateLimited', message: "A proxy's own limit" },
  { status: 502, code: 502, message: "A proxy's own fault" },
  { status: 500, code: 'server-fault', message: "The server's fault" },
  { status: 503, code: 'not-ready', message: 'The database is away' },
];

it.each(FAILURES)('outlasts a passing $status, at its first poll and at a later one', async (failure) => {
  const { server, openPublic, rename } = await room();
  await openPublic();
  for (const name of ['Second name', 'Third name']) {
    server.failure = failure;
    await rename(name);
    await wait(10_000);
    if (name === 'Third name') expect(text()).toContain('Second name');
    server.failure = undefined;
    await wait(3000);
    expect(text()).toContain(name);
    expect(text()).not.toContain('Offline');
  }
});

it.each(FAILURES)('sends a tap again after a passing $status', async (failure) => {
  const { server, event, code } = await room('work');
  await open(monitorArea, `/m#${code}`);
  await tap('Yes, start scoring');
  server.failure = failure;
  await tap(won(event.phone().view().matches[0].teams.a.name));
  expect(text()).not.toContain('could not accept');
  server.failure = undefined;
  await wait(5000);
  expect(event.floor().matches[0].progress?.points).toEqual({ a: 10, b: 0 });
});

it('tries a wrong code once', async () => {
  const { server } = await room();
  await open(monitorArea, '/m#AAAAAAAA');
  await wait(60_000);
  expect(server.polls).toHaveLength(1);
  expect(document.querySelector('pc-code-form')).not.toBeNull();
});

it('starts anew when the server has restarted or restored, but not each time that two servers take turns', async () => {
  const { server, openPublic } = await room();
  await openPublic();
  await wait(2000);
  const opened = jest.fn();
  TestBed.inject(ServerConnection).opened$.subscribe(opened);
  for (const epoch of ['second', 'first', 'second']) {
    server.epoch = epoch;
    await wait(5000);
  }
  expect(opened).toHaveBeenCalledTimes(1);
});

it('shows the desk its own change without waiting for the next poll', async () => {
  const { event } = await room();
  await open(deskArea, `/desk/events/${event.facts.event.id}/round`);
  await wait(2600);
  await tap(/^Start the clock/);
  expect(text()).toContain('Pause');
});

it('offers to publish a draft only once its matches have come too', async () => {
  const server = await FakeServer.with(['Owls', 'Foxes']);
  server.sockets = 'hang';
  const eventId = server.event.facts.event.id;
  await open(deskArea, `/desk/events/${eventId}/round`);
  await wait(2600);
  const held = (server.held = []);
  await tap('Pair round 1');
  server.held = undefined;
  held.find(({ topic }) => topic === `desk/${eventId}`).send();
  await wait();
  expect(text()).not.toContain('Publish round 1');
  for (const { send } of held) send();
  await wait();
  expect(text()).toMatch(/Publish round 1.*Owls/);
});
