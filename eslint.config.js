import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import angular from 'angular-eslint';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { noNewerBuiltIns } from './tools/browsers/no-newer-built-ins.js';
import { noFolderCycles } from './tools/no-folder-cycles.js';

const TESTS = ['**/*.test.ts', '**/testing/**', 'apps/*/test/**', 'e2e/**', 'bench/**', '*.config.ts'];
const WEB_AREAS = [
  'organizer',
  'monitor',
  'spectator',
  'projector',
  'play',
  'practice',
  'site',
  'rules',
  'help',
  'phone-test',
  'coach',
  'season',
];

/** Who may import whom, besides `i18n`, which all may. A project with no row here may import nothing. */
const MAY_IMPORT = {
  'lib:i18n': [],
  'lib:rules': [],
  'lib:scoresheet': ['lib:rules'],
  'lib:tournament': [],
  'lib:spreadsheets': ['lib:tournament'],
  'lib:contracts': ['lib:rules', 'lib:scoresheet', 'lib:tournament'],
  'lib:event': ['lib:rules', 'lib:scoresheet', 'lib:tournament', 'lib:contracts'],
  'app:api': [
    'lib:rules',
    'lib:scoresheet',
    'lib:tournament',
    'lib:spreadsheets',
    'lib:contracts',
    'lib:event',
  ],
  'app:web': ['lib:rules', 'lib:scoresheet', 'lib:tournament', 'lib:contracts'],
};

const webImports = (files, forbiddenAreas) => ({
  files,
  ignores: TESTS,
  rules: {
    '@typescript-eslint/no-restricted-imports': [
      'error',
      {
        paths: [
          {
            name: '@plunge/contracts',
            allowTypeImports: true,
            message: 'Its values bring zod into the page.',
          },
          { name: '@plunge/i18n/catalogs', message: 'It brings every catalog into the page.' },
        ],
        patterns: [
          {
            regex: `^(\\.\\./)+(${forbiddenAreas.join('|')})/`,
            message: 'An area is imported by nobody else.',
          },
        ],
      },
    ],
  },
});

export default defineConfig(
  { ignores: ['dist', 'data', 'tmp', 'test-results', '.nx', '.angular', 'libs/i18n/src/generated'] },
  {
    files: ['**/*.{js,cjs,ts}'],
    extends: [js.configs.recommended],
    plugins: { '@nx': nx },
    rules: {
      eqeqeq: 'error',
      'max-lines': ['error', 400],
      '@nx/enforce-module-boundaries': [
        'error',
        {
          // The server is the only reader of the root migrations folder, which is no project.
          allow: ['^(\\.\\./)+migrations(/|$)'],
          depConstraints: Object.entries(MAY_IMPORT).map(([sourceTag, onlyDependOnLibsWithTags]) => ({
            sourceTag,
            onlyDependOnLibsWithTags: [...onlyDependOnLibsWithTags, 'lib:i18n'],
          })),
        },
      ],
    },
  },
  { files: ['**/*.{js,cjs}'], languageOptions: { globals: globals.node } },
  {
    files: TESTS.map((pattern) => [pattern, '**/*.ts']),
    extends: [typescript.configs.recommended],
    rules: {
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_$', ignoreRestSiblings: true }],
    },
  },
  {
    files: ['{apps,libs,migrations}/**/*.ts'],
    ignores: TESTS,
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: {
      parserOptions: {
        project: true,
        tsconfigRootDir: import.meta.dirname,
      },
    },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-non-null-assertion': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  { files: ['migrations/*.ts'], languageOptions: { parserOptions: { project: 'apps/api/tsconfig.json' } } },
  // These try the projects from outside, and may use their test support.
  {
    files: [
      'e2e/**',
      'apps/web/test/**',
      'apps/api/test/storage/private-certificate.*',
      'jest.config.js',
      'tools/**',
    ],
    rules: { '@nx/enforce-module-boundaries': 'off' },
  },
  {
    files: ['{apps,libs}/*/src/**/*.ts'],
    plugins: { plunge: { rules: { 'no-folder-cycles': noFolderCycles } } },
    rules: { 'plunge/no-folder-cycles': 'error' },
  },
  {
    files: ['{apps/web,libs/i18n,libs/rules,libs/scoresheet,libs/tournament}/src/**/*.ts'],
    ignores: TESTS,
    plugins: { browsers: { rules: { 'no-newer-built-ins': noNewerBuiltIns } } },
    rules: { 'browsers/no-newer-built-ins': 'error' },
  },
  {
    files: ['libs/event/**/*.ts'],
    ignores: TESTS,
    rules: {
      'no-restricted-imports': ['error', { patterns: ['node:*', '@nestjs/*', 'typeorm'] }],
      'no-restricted-properties': [
        'error',
        { object: 'Date', property: 'now', message: 'Take the time from the transaction.' },
        { object: 'Math', property: 'random', message: 'Take randomness from the transaction.' },
      ],
    },
  },
  {
    files: ['apps/web/**/*.ts'],
    extends: [angular.configs.tsRecommended],
    processor: angular.processInlineTemplates,
    rules: { '@angular-eslint/prefer-on-push-component-change-detection': 'error' },
  },
  {
    files: ['apps/web/**/*.html'],
    extends: [angular.configs.templateRecommended, angular.configs.templateAccessibility],
  },
  webImports(['apps/web/src/app/**/*.ts'], WEB_AREAS),
  WEB_AREAS.map((area) =>
    webImports(
      [`apps/web/src/app/${area}/**/*.ts`],
      WEB_AREAS.filter((other) => other !== area),
    ),
  ),
);
