import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { subset } from 'semver';
import { sourcesHash } from './build';
import { findBrowser, namedBrowser } from './find-browser';
import { matchesLockfile } from './install';
import { isSupported } from './node-version';
import { run, step } from './run';

const { engines } = JSON.parse(readFileSync('package.json', 'utf8'));

let root;
beforeEach(() => (root = mkdtempSync(join(tmpdir(), 'plunge-launch-'))));
afterEach(() => rmSync(root, { recursive: true }));

function write(path, content) {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), content, { mode: 0o755 });
  return join(root, path);
}

it.each([
  ['18.20.0', false],
  ['20.18.3', false],
  ['20.19.0', true],
  ['21.20.0', false],
  ['22.13.1', false],
  ['22.14.0', true],
  ['23.11.0', false],
  ['24.10.0', false],
  ['24.11.0', true],
  ['26.1.0', true],
])('Node %s is supported: %s', (version, supported) => {
  expect(isSupported(version, engines.node)).toBe(supported);
});

it('claims no Node that a package refuses, but for those that are known', () => {
  const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
  const refusing = (range) =>
    Object.keys(packages)
      .filter((path) => !subset(range, packages[path].engines?.node ?? '*'))
      .map((path) => path.split('node_modules/').at(-1))
      .sort();
  const [node20, ...later] = engines.node.split('||');
  // Each of the two drivers is loaded only where it works. The other three work on Node 20, which the tests run on.
  expect(refusing(node20)).toEqual(['better-sqlite3', 'content-disposition', 'cookie', 'file-type']);
  expect(refusing(later.join('||'))).toEqual(['better-sqlite3-node20']);
});

it.each([
  ['every package is there', { a: { version: '1' }, b: { version: '1' } }, true],
  ['only an optional one is missing', { a: { version: '1' } }, true],
  ['one is missing', { b: { version: '1' } }, false],
  ['one is at another version', { a: { version: '1' }, b: { version: '2' } }, false],
  ['npm never finished', undefined, false],
])('an install is up to date or not when %s', (_state, packages, upToDate) => {
  const wanted = { '': {}, a: { version: '1' }, b: { version: '1', optional: true } };
  write('package-lock.json', JSON.stringify({ packages: wanted }));
  if (packages) write('node_modules/.package-lock.json', JSON.stringify({ packages }));
  expect(matchesLockfile(root)).toBe(upToDate);
});

it.each([
  ['libs/rules/src/game.ts', true],
  ['migrations/new.ts', true],
  ['package-lock.json', true],
  ['libs/rules/src/game.test.ts', false],
  ['apps/.DS_Store', false],
  ['data/plunge.sqlite', false],
])('a change to %s calls for a new build: %s', (path, builds) => {
  write('libs/rules/src/game.ts', 'old');
  const before = sourcesHash(root);
  write(path, 'new');
  expect(sourcesHash(root) !== before).toBe(builds);
});

describe('the search for a browser', () => {
  it('looks where Windows installs one', () => {
    const edge = write('Microsoft/Edge/Application/msedge.exe', '');
    expect(findBrowser({ 'PROGRAMFILES(X86)': root }, 'win32')).toBe(edge);
  });

  it('passes over one that does not start', () => {
    write('chromium', '#!/bin/sh\nexit 1');
    expect(findBrowser({ PATH: root }, 'linux')).toBeUndefined();
  });

  it('takes a path or a program’s name as the setting', () => {
    expect(namedBrowser(process.execPath, {})).toBe(process.execPath);
    expect(namedBrowser('node', { PATH: dirname(process.execPath) })).toBe(process.execPath);
    expect(namedBrowser(join(root, 'none'), {})).toBeUndefined();
  });
});

describe('a command', () => {
  it('that does not exist has failed', async () => {
    expect(await run([join(root, 'none')], { capture: true })).toEqual({
      ok: false,
      output: expect.stringContaining('ENOENT'),
    });
  });

  it('that fails as a step stops the launcher with its output and the advice', async () => {
    const log = jest.spyOn(console, 'log').mockImplementation();
    const failing = [
      process.execPath,
      '--no-warnings',
      '-e',
      'console.error("No network"); process.exitCode = 1',
    ];
    await expect(step('Installing', failing, 'Try again.')).rejects.toThrow('No network\n\nTry again.');
    log.mockRestore();
  });
});
