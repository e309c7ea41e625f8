import { typedAddress } from '../../ui/typed-address';
import { carryingLink, readFragment } from './fragment';

const HERE = new URL('http://192.168.1.20:8080/m#BCDF2345');

it.each([
  ['', { kind: 'welcome' }],
  ['#', { kind: 'welcome' }],
  ['#practice', { kind: 'practice' }],
  ['#moved', { kind: 'moved' }],
  ['#moved&from=http://elsewhere.test', { kind: 'moved' }],
  ['#bcdf-2345', { kind: 'table', code: 'BCDF2345', others: [], carried: [] }],
  ['#BCDF%202345', { kind: 'table', code: 'BCDF2345', others: [], carried: [] }],
  ['#BCDF2345&sheets=cut-off', { kind: 'table', code: 'BCDF2345', others: [], carried: [] }],
])('reads "%s"', (hash, destination) => {
  expect(readFragment(hash)).toEqual(destination);
});

it.each([
  ['192.168.1.77', 'http://192.168.1.77:8080'],
  [' 192.168.1.77:80 ', 'http://192.168.1.77'],
  ['laptop.local:3000/desk', 'http://laptop.local:3000'],
  ['https://plunge.example/m', 'https://plunge.example'],
])('carries sheets to "%s"', (typed, origin) => {
  const sheets = [{ name: 'Águilas 🦅' }];
  const link = new URL(carryingLink(typed, HERE, ['BCDF2345', 'GHJK6789'], sheets)!);
  expect([link.origin, link.pathname]).toEqual([origin, '/m']);
  expect(readFragment(link.hash)).toEqual({
    kind: 'table',
    code: 'BCDF2345',
    others: ['GHJK6789'],
    carried: sheets,
    from: HERE.origin,
  });
});

it.each([
  ['http://192.168.1.20:8080', 'http://192.168.1.77:3000'],
  ['http://192.168.1.20:8080', 'http://192.168.1.77'],
  ['http://192.168.1.20:8080', 'https://plunge.example'],
  ['https://plunge.example', 'http://192.168.1.77:3000'],
])('goes from %s to %s by the address that the screens say to type', (from, to) => {
  expect(new URL(carryingLink(typedAddress(to), new URL(from), ['BCDF2345'], [])!).origin).toBe(to);
});

it.each(['', 'the gym', 'javascript:alert(1)', '192.168.1.77:99999'])(
  'takes "%s" for no address',
  (typed) => {
    expect(carryingLink(typed, HERE, ['BCDF2345'], [])).toBeUndefined();
  },
);
