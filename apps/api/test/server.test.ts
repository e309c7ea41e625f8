// Runs every `*.suite.ts`, each with a server of its own. Jest loads Nest and TypeORM afresh for each test file, which
// costs more than most of these suites do. To run one: `npx jest server.test -t access/members`.
import { readdirSync } from 'node:fs';
import { seedIds } from './support/seeded-ids';

const SUITE = /\.suite\.ts$/;
const suites = readdirSync(__dirname, { recursive: true, encoding: 'utf8' })
  .filter((file) => SUITE.test(file))
  .map((file) => file.replace(SUITE, '').replaceAll('\\', '/'))
  .sort();

describe.each(suites)('%s', (suite) => {
  beforeAll(() => seedIds(suite));
  afterAll(() => jest.restoreAllMocks());
  jest.requireActual(`./${suite}.suite`);
});
