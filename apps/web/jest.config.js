import { fileURLToPath } from 'node:url';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

/** The web app's tests, given what all of the workspace's tests share. */
export function webProjects(shared) {
  const web = {
    ...shared,
    setupFiles: [],
    transformIgnorePatterns: ['/node_modules/(?!@angular/|@noble/|@scure/|icu-minify/)'],
  };
  return [
    // Plain functions, tested beside their source with no DOM.
    { ...web, displayName: 'web', roots: [here('src')] },
    {
      ...web,
      displayName: 'components',
      roots: [here('test')],
      transform: {
        // Only Angular's own transformer registers signal inputs and queries, and inlines templates.
        'apps/web/src/.*\\.(ts|html)$': [
          'jest-preset-angular',
          { tsconfig: here('tsconfig.spec.json'), stringifyContentPathRegex: '\\.html$', diagnostics: false },
        ],
        ...shared.transform,
      },
      testEnvironment: 'jsdom',
      testEnvironmentOptions: { url: 'http://school.test/' },
      setupFilesAfterEnv: [here('test/support/set-up.ts')],
    },
  ];
}
