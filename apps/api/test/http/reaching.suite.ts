import { Site } from '../../src/site';
import { useServer } from '../support/test-server';

const server = useServer();
const [OLD, NEW] = ['http://192.168.1.20:3000', 'http://192.168.1.77:3000'];

describe('the test with a phone', () => {
  async function started() {
    const event = await server.event(['Ants', 'Bees']);
    await event.ok('POST', 'phone-test');
    const test = async () => (await event.desk()).event.phoneTest;
    const body = { eventId: event.id, token: (await test()).id, address: OLD, handheld: true };
    const arrive = (change = {}, headers = {}) =>
      server.stranger().send('POST', 'phone-test/arrivals', { ...body, ...change }, headers);
    return { event, test, arrive };
  }
  const fromAnotherDevice = () => jest.spyOn(Site.prototype, 'addressOf').mockReturnValue('203.0.113.9');
  afterEach(() => jest.spyOn(Site.prototype, 'addressOf').mockRestore());

  it("is passed neither by the server's own computer, nor by another computer", async () => {
    const { test, arrive } = await started();
    expect((await arrive()).body).toEqual({ device: 'server' });
    fromAnotherDevice();
    expect((await arrive({ handheld: false })).body).toEqual({ device: 'computer' });
    expect((await test()).arrivals).toEqual([]);
  });

  it('is passed by a phone at the address that it came by, until it starts afresh', async () => {
    const { event, test, arrive } = await started();
    fromAnotherDevice();
    await arrive();
    expect((await arrive()).body).toEqual({ device: 'phone' });
    expect((await test()).arrivals).toEqual([{ address: OLD, at: expect.any(Number) }]);
    await event.ok('POST', 'phone-test');
    expect((await arrive()).body.message).toContain('This test has ended');
    expect((await test()).arrivals).toEqual([]);
  });

  it("is not passed on the computer that opens the event's file", async () => {
    const { event, test, arrive } = await started();
    fromAnotherDevice();
    await arrive();
    const file = await server.organizer.download(`events/${event.id}/file`);
    await event.ok('PUT', 'archived', { archived: true });
    await event.ok('DELETE', '');
    expect((await server.organizer.ok('POST', 'event-files', file)).id).toBe(event.id);
    expect(await test()).toBeNull();
  });

  it('is passed by a phone behind a proxy on the same computer', async () => {
    const { arrive } = await started();
    expect((await arrive({}, { 'x-forwarded-for': '203.0.113.9' })).body).toEqual({ device: 'phone' });
  });

  it('answers a wrong link alike, whether or not the event exists', async () => {
    const { arrive } = await started();
    const [wrongTest, wrongEvent] = [await arrive({ token: 'guess' }), await arrive({ eventId: 'guess' })];
    expect([wrongTest.status, wrongTest.body]).toEqual([404, wrongEvent.body]);
  });
});

describe("a table's addresses", () => {
  async function table1() {
    const event = await server.event(['Ants', 'Bees']);
    const phone = await event.phone();
    const tell = (body) => phone.client.ok('POST', 'table/addresses', body);
    const openAt = async (address) => {
      await event.ok('PATCH', '', { cardsAddress: address });
      await tell({ address });
    };
    const addresses = async () => {
      const [atDesk, atTable] = [(await event.desk()).tables[0].addresses, (await phone.view()).addresses];
      expect(atTable).toEqual(atDesk);
      return atDesk;
    };
    return { event, phone, tell, openAt, addresses };
  }

  it('keep the old one until its sheets have been carried over', async () => {
    const { event, tell, openAt, addresses } = await table1();
    await openAt(OLD);
    await event.publish();
    await openAt(NEW);
    expect(await addresses()).toEqual([OLD, NEW]);
    await tell({ address: NEW, carriedFrom: OLD });
    expect(await addresses()).toEqual([NEW]);
  });

  it('are not missed once play is over, when the laptop has gone home', async () => {
    const { event, openAt, addresses } = await table1();
    const [stage] = (await event.desk()).divisions[0].stages;
    await event.ok('PATCH', `stages/${stage.id}`, { plannedRounds: 2 });
    await event.publish();
    await openAt(OLD);
    await event.finishRound();
    expect(await addresses()).toEqual([OLD]);
    await event.publish();
    expect(await addresses()).toEqual([OLD]);
    await event.finishRound();
    expect(await addresses()).toEqual([]);
  });

  it("never hold one that is not the console's", async () => {
    const { event, phone, tell, openAt, addresses } = await table1();
    await openAt(OLD);
    await tell({ address: 'http://elsewhere.test' });
    await event.publish();
    await tell({ address: 'http://elsewhere.test' });
    expect(await addresses()).toEqual([OLD]);
    expect((await phone.client.send('POST', 'table/addresses', { address: `${OLD}/m` })).status).toBe(400);
  });

  it('can be forgotten by the desk, which can be undone', async () => {
    const { event, openAt, addresses } = await table1();
    await event.publish();
    await openAt(OLD);
    await openAt(NEW);
    await event.ok('POST', 'old-addresses/forget', { addresses: [OLD] });
    expect(await addresses()).toEqual([NEW]);
    const { actions } = await event.ok('GET', 'history');
    await event.ok('POST', `history/${actions[0].id}/undo`);
    expect(await addresses()).toEqual([OLD, NEW]);
  });
});
