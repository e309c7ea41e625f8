import { readFileSync } from 'node:fs';

const readJson = (path) => JSON.parse(readFileSync(new URL(path, import.meta.url), 'utf8'));
const { paths } = readJson('tsconfig.base.json').compilerOptions;

// No test may find its way to a real database.
delete process.env.DATABASE_URL;

export default {
  roots: ['apps', 'libs', 'migrations', 'tools', 'bench'].map((folder) => `<rootDir>/${folder}`),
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
  transformIgnorePatterns: [],
  testTimeout: 60_000,
};
