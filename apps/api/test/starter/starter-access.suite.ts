import { ROUTES } from '@plunge/contracts';
import { ConsoleWithChildren } from '../privacy/console-with-children';
import { ORGANIZER } from '../support/test-event';
import { useServer } from '../support/test-server';
import { onFolder, StartedConsole } from './started';

const BODIES = {
  'POST starter/links': { to: 'new-password' },
  'PUT starter/second-folder': { place: 'relative' },
};
const STARTER_ROUTES = Object.keys(ROUTES).filter((route) => route.includes(' starter/'));

/** The routes that answer with another status than the usual one. */
async function exceptions(client, usual: number, headers = {}) {
  const others = {};
  for (const route of STARTER_ROUTES) {
    const [method, path] = route.split(' ');
    const { status } = await client.send(method, path, BODIES[route], headers);
    if (status !== usual) others[route] = status;
  }
  return others;
}

describe('a console that plunge serve runs', () => {
  const server = useServer();

  it("refuses the starter's routes even to the first organizer, and takes no key", async () => {
    expect(await exceptions(server.organizer, 404)).toEqual({ 'POST starter/links': 401 });
    for (const key of ['undefined', 'null'])
      expect(await exceptions(server.stranger(), 401, { authorization: `Bearer ${key}` })).toEqual({});
    expect(await server.organizer.ok('GET', 'access')).not.toHaveProperty('hasStarter');
  });
});

onFolder('a console that a double click started', () => {
  const server = new StartedConsole();
  const newLink = async () => (await server.click('new-password')).replace('/desk/password#', '');
  const choose = (token: string, client = server.stranger()) =>
    client.send('POST', 'access/password', { token, password: 'a new birth of freedom' });

  beforeAll(async () => {
    await server.start();
    await server.setUp();
  });
  afterAll(() => server.dispose());
  afterEach(() => jest.restoreAllMocks());

  it('gives nothing to a browser on the same computer, or to a wrong key', async () => {
    const local = { origin: server.origin, 'x-forwarded-for': '127.0.0.1' };
    expect(await exceptions(server.stranger(), 401, local)).toEqual({});
    expect(await exceptions(server.stranger(), 401, { authorization: 'Bearer wrong' })).toEqual({});
    expect(await server.click()).toBe('/desk');
    expect(await server.stranger().ok('GET', 'access')).toMatchObject({ organizer: null, hasStarter: true });
  });

  it('shows another organizer only the notices, and lets only the first one stop it', async () => {
    const { organizer: client } = await new ConsoleWithChildren(server).helperOf(await server.event([]));
    expect(await exceptions(client, 403)).toEqual({ 'POST starter/links': 401, 'GET starter/notices': 200 });
    expect(server.starter.stop).not.toHaveBeenCalled();

    expect(await server.folders()).toEqual({ data: server.dataFolder, second: null, earlier: [] });
    expect((await server.organizer.send('POST', 'starter/links', { to: 'new-password' })).status).toBe(401);
    await server.organizer.ok('POST', 'starter/stop');
    expect(server.starter.stop).toHaveBeenCalledTimes(1);
  });

  it('ends a password link after ten minutes or by the next one, and changes nothing meanwhile', async () => {
    const [replaced, late] = [await newLink(), await newLink()];
    expect((await choose(replaced)).status).toBe(401);
    jest.spyOn(Date, 'now').mockReturnValue(Date.now() + 10 * 60_000);
    expect((await choose(late)).status).toBe(401);
    await server.organizer.ok('GET', 'events');
    await server.stranger().ok('POST', 'access/sign-in', ORGANIZER);
  });

  it("sets the first organizer's password by a link that works once, and ends the old sign-ins", async () => {
    const [token, browser] = [await newLink(), server.stranger()];
    expect((await choose(token, browser)).status).toBe(204);
    expect((await browser.ok('GET', 'access')).organizer).toMatchObject({
      name: ORGANIZER.name,
      isFirst: true,
    });
    const refused = [
      await choose(token),
      await server.organizer.send('GET', 'events'),
      await server.stranger().send('POST', 'access/sign-in', ORGANIZER),
    ];
    expect(refused.map(({ status }) => status)).toEqual([401, 401, 401]);
  });
});
