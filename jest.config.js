import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { webProjects } from './apps/web/jest.config.js';

const readJson = (path) => JSON.parse(readFileSync(new URL(path, import.meta.url), 'utf8'));
const { paths } = readJson('tsconfig.base.json').compilerOptions;

// No test may find its way to a real database.
delete process.env.DATABASE_URL;

const shared = {
  testMatch: ['**/*.test.ts'],
  // Those need the PostgreSQL that `npm run test:postgres` starts.
  testPathIgnorePatterns: process.env.PLUNGE_TEST_POSTGRES ? [] : ['\\.postgres\\.test\\.ts$'],
  moduleNameMapper: Object.fromEntries(
    Object.entries(paths).map(([name, [path]]) => [`^${name}$`, `<rootDir>/${path}`]),
  ),
  transform: {
    '\\.ts$': ['@swc/jest', readJson('tools/swc-options.json')],
    '\\.m?js$': '<rootDir>/tools/jest-esm-packages.cjs',
  },
  // The largest packages that are CommonJS already.
  transformIgnorePatterns: ['/node_modules/(ajv|fastify|lodash|pg|prom-client|rxjs|typeorm|zod)/'],
  setupFiles: ['seeded-ids', 'cheap-passwords'].map((name) => `<rootDir>/apps/api/test/support/${name}.ts`),
  testEnvironment: '<rootDir>/tools/jest-environment.cjs',
  // The one global in hot loops that the environment cannot bind.
  sandboxInjectedGlobals: ['Infinity'],
};

const roots = ['apps/api', 'libs', 'migrations', 'tools', 'bench'].map((folder) => `<rootDir>/${folder}`);

export default {
  projects: [{ ...shared, displayName: 'node', roots }, ...webProjects(shared)],
  globalSetup: '<rootDir>/libs/i18n/build/generate.js',
  // Jest would leave one core free, which on two cores is half of them.
  maxWorkers: Math.min(availableParallelism(), 8),
  testTimeout: 60_000,
};
