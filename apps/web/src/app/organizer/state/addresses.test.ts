import { tentAddresses, isGone } from './addresses';

const LAN = 'http://192.168.1.20:3000';
const OLD = 'http://192.168.1.77:3000';
const LOCAL = 'http://localhost:3000';
const NAMED = 'https://plunge.school.test';

it.each([
  LOCAL,
  'http://127.0.0.1:3000',
  'http://[::1]:3000',
  'http://0.0.0.0:3000',
  'http://desk.localhost',
  'http://192.0.0.2:3000',
])('never puts %s on a card', (own) => expect(tentAddresses(own, [LAN])).toEqual([LAN]));

it('prefers the address that the desk itself was opened at', () => {
  expect(tentAddresses(NAMED, [LAN])).toEqual([NAMED]);
});

it.each([
  ['the server still has the address', LAN, LOCAL, [LAN], false],
  ['the laptop has a new address', OLD, LOCAL, [LAN], true],
  ['the laptop is off the network', LAN, LOCAL, [], true],
  ['the port has changed', 'http://192.168.1.20:4000', LAN, [LAN], true],
  ['the desk is open at the printed address', OLD, OLD, [LAN], false],
  ['a name cannot be checked from the laptop', NAMED, LOCAL, [LAN], false],
  ['the console has moved to another name', NAMED, 'https://games.school.test', [], true],
])('%s', (_rule, printed, own, hosted, gone) => {
  expect(isGone(printed, own, hosted)).toBe(gone);
});
