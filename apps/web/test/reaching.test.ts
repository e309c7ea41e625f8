/** @jest-environment-options {"url": "http://localhost:3000"} */
// It is not a suite of components.test.ts, because the desk offers addresses only at localhost.
import { notePhoneArrival, noteTableAddress } from '@plunge/event';
import { desk } from './support/desk';
import { FakeServer } from './support/fake-server';
import {
  all,
  check,
  closePage,
  field,
  fill,
  find,
  open,
  pressEnter,
  tap,
  text,
  texts,
  wait,
} from './support/page';

const WIFI = { address: 'http://192.168.1.20:3000', name: 'en0', kind: 'wifi' };
const VPN = { address: 'http://10.8.0.2:3000', name: 'utun4', kind: 'vpn' };

let server: FakeServer;

async function openDesk(path: string, system = 'linux', adapters = [WIFI]) {
  server = await FakeServer.with(['Otters', 'Hawks', 'Owls', 'Foxes', 'Ants', 'Bees']);
  const hosting = { addresses: adapters.map(({ address }) => address), adapters, system };
  server.routes['GET hosting'] = () => hosting;
  await open(desk, `/desk/events/${server.event.facts.event.id}/${path}`);
}

async function phoneArrives(address: string) {
  const token = server.event.facts.event.phoneTest.id;
  await server.event.write((transaction) => notePhoneArrival(transaction, { token, address }));
  await wait();
}

it('passes the test only for the address that is chosen, and says so on the checklist', async () => {
  await openDesk('tables/test', 'macos', [WIFI, VPN]);
  expect(texts('pc-address-chooser label')).toEqual([
    expect.stringMatching(/^Wi-Fi ?en0/),
    expect.stringMatching(/^VPN \(phones probably.*utun4/),
  ]);
  await phoneArrives(WIFI.address);
  expect(text()).toContain('A phone has reached the desk');
  await check('VPN');
  expect(text()).toContain(`Waiting for a phone…`);
  expect(text()).toContain(`${VPN.address}/test#`);
  await check('en0');
  await open(desk, location.pathname.replace('tables/test', 'round'));
  expect(text(find('link', 'Test with a phone').closest('li'))).toContain('Done');
});

it('gives the causes by itself when no phone comes, and takes them away when one does', async () => {
  await openDesk('tables/test');
  expect(all('heading', "If the phone doesn't connect")).toEqual([]);
  await wait(45_000);
  expect(all('heading', "If the phone doesn't connect")).toHaveLength(1);
  await phoneArrives(WIFI.address);
  expect(all('heading', "If the phone doesn't connect")).toEqual([]);
  await tap('Test again');
  expect(text()).toContain('Waiting for a phone…');
});

it.each([
  [
    'windows',
    /no matter what you clicked.*inbound TCP port 3000 in the laptop's Windows firewall/,
    /ufw|macOS/,
  ],
  ['macos', /System Settings.*“node”, on TCP port 3000/, /ufw|Windows/],
  ['linux', /ufw.*reach 192\.168\.1\.20 on that port/, /macOS|Windows/],
  ['hosted', /filter blocks the site.*allow 192\.168\.1\.20 on TCP port 3000/, /firewall|A hosted console/],
])(
  'advises for a server on %s, and keeps the Wi-Fi password out of the note',
  async (system, fits, unfit) => {
    await openDesk('tables/test', system);
    await server.ok('PATCH', '', { wifi: { name: 'Gym', password: 'red apple' } });
    await tap('The phone cannot open it');
    expect(text(document.activeElement)).toMatch(fits);
    expect(text()).not.toMatch(unfit);
    expect(text()).not.toContain('red apple');
  },
);

it('shows no code, and other ways on, when the computer has no address', async () => {
  await openDesk('tables/test', 'macos', []);
  expect(all('img', 'QR code')).toEqual([]);
  expect(text()).toMatch(/no address that a phone can reach.*A travel router/);
});

it('names the tables that were scored at an address that is gone, until it is told to stop', async () => {
  await openDesk('teams');
  await server.publish();
  const old = 'http://192.168.1.9:3000';
  for (const [index, address] of [old, WIFI.address, old].entries()) {
    const { id } = server.event.facts.tables.all[index];
    await server.event.write((transaction) => noteTableAddress(transaction, id, { address }, [address]));
  }
  await wait();
  expect(text(find('region', 'Needs you'))).toMatch(/not heard from since: 1 and 3\..*192\.168\.1\.20:3000/);
  await tap('Stop waiting for these tables');
  expect(all('region', 'Needs you')).toEqual([]);
});

it('saves that the Wi-Fi is hidden', async () => {
  await openDesk('settings/wifi');
  await fill('Wi-Fi name', 'Gym');
  await pressEnter();
  await check('The network is hidden');
  await wait(2000);
  expect(server.event.facts.event.wifi).toEqual({ name: 'Gym', password: '', hidden: true });
  expect(field('The network is hidden').checked).toBe(true);
});

it('holds one wake lock, takes it again after the page was hidden, and lets go when it closes', async () => {
  const locks = [];
  const request = async () => {
    const lock = { released: false, release: async () => void (lock.released = true) };
    locks.push(lock);
    return lock;
  };
  Object.assign(navigator, { wakeLock: { request } });
  const held = () => locks.map(({ released }) => !released);
  const show = (hidden: boolean) => {
    jest.spyOn(document, 'hidden', 'get').mockReturnValue(hidden);
    document.dispatchEvent(new Event('visibilitychange'));
    return wait();
  };
  await openDesk('tables/test');
  await show(false);
  expect(held()).toEqual([true]);
  await locks[0].release();
  await show(true);
  expect(held()).toEqual([false]);
  await show(false);
  expect(held()).toEqual([false, true]);
  closePage();
  await wait();
  expect(held()).toEqual([false, false]);
  Reflect.deleteProperty(navigator, 'wakeLock');
});
