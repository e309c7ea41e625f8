import { forbiddenPort } from './forbidden-port';

it.each([
  [80, 'linux', true],
  [3000, 'linux', false],
  [80, 'win32', false],
  [3000, 'win32', false],
] as const)('port %i on %s is blamed for being low: %s', (port, system, isLow) => {
  expect(forbiddenPort(port, system).includes('above 1023')).toBe(isLow);
});

it('says that Windows reserves ports, and how to list them', () => {
  expect(forbiddenPort(3000, 'win32')).toMatch(/Windows has reserved port 3000.*excludedportrange/);
});
