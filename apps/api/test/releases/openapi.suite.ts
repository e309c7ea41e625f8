import { readFileSync } from 'node:fs';
import { ROUTES } from '@plunge/contracts';
import { routesOf } from '../support/routes';
import { useServer } from '../support/test-server';
import { apiBreaks } from './api-breaks';
import { KeptRelease } from './kept-release';

const server = useServer({ withOrganizer: false });
const served = () => server.stranger().ok('GET', 'openapi.json');

it('has its description in docs/openapi.json, which "npm run openapi" rewrites', async () => {
  expect(JSON.parse(readFileSync('docs/openapi.json', 'utf8'))).toEqual(await served());
});

it.each(KeptRelease.all())('breaks no client of release $version', async (release) => {
  expect(apiBreaks(release.json('openapi.json.gz'), await served())).toEqual([]);
});

it('serves every route of the table that the pages are checked against, and no other', async () => {
  const declared = Object.keys(ROUTES).map((name) => name.replace('~', 'events/{eventId}'));
  const names = (await routesOf(server.stranger())).map(({ name }) => name);
  expect(names.sort()).toEqual(declared.sort());
});
