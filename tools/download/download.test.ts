import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fromBuffer } from 'yauzl';
import { archive } from './archive';
import { downloadPath } from './download-path';
import { licensesOf } from './licenses';
import { ownNode } from './own-node';
import { scriptsFor } from './scripts';

let root;
beforeEach(() => (root = mkdtempSync(join(tmpdir(), 'plunge télé (1) '))));
afterEach(() => rmSync(root, { recursive: true }));

function write(path, content = '', mode = 0o755) {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), content, { mode });
  return join(root, path);
}

it.each([
  ['linux', 'x64', 'linux-x64.tar.gz'],
  ['win32', 'x64', 'windows-x64.zip'],
  ['darwin', 'arm64', 'macos-arm64.zip'],
])('names the download for %s on %s', (platform, arch, ending) => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(downloadPath({ platform, arch })).toBe(`dist/download/plunge-console-${version}-${ending}`);
});

describe('the Node that is packed', () => {
  const node = (variables) => ({ execPath: write('bin/node'), config: { variables } });

  it('goes with its license', () => {
    write('LICENSE', 'Node.js is licensed');
    expect(readFileSync(ownNode(node({ node_shared: false })).license, 'utf8')).toBe('Node.js is licensed');
  });

  it('may not lack its license, or need shared libraries', () => {
    expect(() => ownNode(node({}))).toThrow('without its license');
    write('LICENSE');
    expect(() => ownNode(node({ node_shared_openssl: true }))).toThrow('needs libraries');
  });
});

it("takes a package's license from its files, or else from the end of its README", () => {
  for (const name of ['a', 'b']) {
    write(`${name}/package.json`, JSON.stringify({ name, version: '1.0.0', license: 'MIT' }));
    write(`${name}/Readme.md`, `# Usage\n## License\nFrom the README of ${name}`);
  }
  write('a/LICENSE.md', 'Terms');
  write('a/NOTICE', 'Credits');
  expect(licensesOf(['b', 'a', 'a'].map((name) => join(root, name))).split(/\n\n-+\n\n/)).toEqual([
    'a 1.0.0 (MIT)\n\nTerms\n\nCredits',
    'b 1.0.0 (MIT)\n\n## License\nFrom the README of b',
  ]);
});

it('notes in a zip file which files are programs', async () => {
  write('top/start.command');
  write('top/web/index.html', '', 0o644);
  await archive(join(root, 'top'), join(root, 'top.zip'));
  const isProgram = {};
  await new Promise((done) =>
    fromBuffer(readFileSync(join(root, 'top.zip')), (_, zip) =>
      zip.on('end', done).on('entry', ({ fileName, versionMadeBy, externalFileAttributes }) => {
        isProgram[fileName] = versionMadeBy >> 8 === 3 && ((externalFileAttributes >>> 16) & 0o100) > 0;
      }),
    ),
  );
  expect(isProgram).toEqual({ 'top/start.command': true, 'top/web/index.html': false });
});

describe.each([
  ['linux', '.sh'],
  ['darwin', '.command'],
])('the scripts for %s', (system, ending) => {
  beforeEach(() => {
    for (const [name, text] of Object.entries(scriptsFor(system))) write(name, text);
    write('program/node', '#!/bin/sh\nshift; printf "%s|" "$PLUNGE_DOWNLOAD" "$@"; exit "${STATUS:-0}"');
  });
  const run = (name, args, env = {}) =>
    spawnSync(join(root, name), args, { cwd: '/', env: { PATH: '/none', ...env }, encoding: 'utf8' });

  it('hand their arguments on, from any folder and on any PATH', () => {
    expect(run(`Forgot password${ending}`, ['--data', 'a b'])).toMatchObject({
      status: 0,
      stdout: '1|open|--new-password|--data|a b|',
    });
  });

  it('keep the window open after a failure', () => {
    expect(run(`Start Plunge Console${ending}`, [], { STATUS: '3' })).toMatchObject({
      status: 3,
      stdout: '1|open|Press Enter to close this window.\n',
    });
  });

  it('work through a link', () => {
    mkdirSync(join(root, 'bin'));
    symlinkSync(join(root, 'plunge'), join(root, 'bin/plunge'));
    expect(run('bin/plunge', ['pair'], { PATH: process.env.PATH }).stdout).toBe('1|pair|');
  });
});

it("writes Windows' scripts in ASCII, with the line ends that its labels need", () => {
  for (const text of Object.values(scriptsFor('win32'))) expect(text).toMatch(/^([ -~]*\r\n)+$/);
});
