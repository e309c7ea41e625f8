// The monitor's page, when the desk's address changes.
import { noteTableAddress } from '@plunge/event';
import { monitorArea } from '../src/app/monitor/monitor-page';
import { FakeServer } from './support/fake-server';
import { all, find, open, reload, tap, text } from './support/page';

const OLD = 'http://192.168.1.9:3000';
const OFFER = "before the desk's address changed";

async function room() {
  const server = await FakeServer.with(['Owls', 'Foxes']);
  await server.ok('PATCH', '', { cardsAddress: location.origin });
  const table = () => server.event.facts.tables.all[0];
  return { server, table, scan: () => open(monitorArea, `/m#${table().code}`) };
}

async function scanAfterMove(browser: string) {
  const { server, table, scan } = await room();
  await server.publish();
  await server.event.write((transaction) =>
    noteTableAddress(transaction, table().id, { address: OLD }, [OLD]),
  );
  jest.spyOn(navigator, 'userAgent', 'get').mockReturnValue(browser);
  await scan();
}

it('tells the desk its address only once it has a match, so a tent that was only tried is not missed', async () => {
  const { server, table, scan } = await room();
  await scan();
  expect(table().addresses ?? []).toEqual([]);
  await server.publish();
  expect(table().addresses).toEqual([location.origin]);
});

it('links to the old page with no code, and remembers a no', async () => {
  await scanAfterMove('Version/17.0 Mobile/15E148 Safari/604.1');
  expect(find('link', 'Get my scores').getAttribute('href')).toBe(`${OLD}/m#moved`);
  await tap('No, it did not');
  await reload();
  expect(text()).toContain('Owls');
  expect(text()).not.toContain(OFFER);
});

it('gives Chrome the steps in place of a link that it cannot open', async () => {
  await scanAfterMove('Chrome/140.0.0.0 Mobile Safari/537.36');
  expect(text()).toContain(OFFER);
  expect(all('link', 'Get my scores')).toEqual([]);
  await tap('Get my scores');
  expect(text()).toMatch(/scan the old table tent.*Type http:\/\/school\.test.*192\.168\.1\.9:3000\/m#moved/);
});
