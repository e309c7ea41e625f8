import { bearerOf, isFromOwnPage, sessionCookie } from './credentials';

it.each([
  ['http://gym.test:3000', 'GYM.test:3000', true],
  [undefined, 'gym.test', true],
  ['http://gym.test.example', 'gym.test', false],
  ['http://notgym.test', 'gym.test', false],
  ['null', 'gym.test', false],
  ['http://gym.test', undefined, false],
])('takes a request from %s to %s for one of its own pages: %s', (origin, host, expected) => {
  expect(isFromOwnPage(origin, host)).toBe(expected);
});

it('makes the cookie Secure just where the page is on HTTPS, and clears it on signing out', () => {
  expect(sessionCookie('secret', { origin: 'https://gym.test' })).toMatch(
    /Max-Age=2592000; Path=\/api;.*Secure/,
  );
  expect(sessionCookie('secret', { origin: 'http://gym.test' })).not.toContain('Secure');
  expect(sessionCookie(undefined, {})).toMatch(/^plunge_session=; Max-Age=0;/);
});

it('reads only a bearer token as a code', () => {
  expect(['bearer AB', 'Basic AB', 'AB'].map((authorization) => bearerOf({ authorization }))).toEqual([
    'AB',
    undefined,
    undefined,
  ]);
});
