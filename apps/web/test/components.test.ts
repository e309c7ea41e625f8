// Runs every `*.suite.ts`. Jest would load Angular and compile the components afresh for each test file, which costs
// more than most of these suites do. To run one: `npx jest components.test -t ^monitor`.
import { readdirSync } from 'node:fs';

const suites = readdirSync(__dirname).flatMap((file) => /^(.*)\.suite\.ts$/.exec(file)?.[1] ?? []);

describe.each(suites)('%s', (suite) => {
  jest.requireActual(`./${suite}.suite`);
});
