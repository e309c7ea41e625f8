import { readFileSync } from 'node:fs';

const readJson = (path) => JSON.parse(readFileSync(new URL(path, import.meta.url), 'utf8'));
const { paths } = readJson('tsconfig.base.json').compilerOptions;

export default {
  roots: ['apps', 'libs', 'migrations', 'tools', 'bench'].map((folder) => `<rootDir>/${folder}`),
  testMatch: ['**/*.test.ts'],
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
