// The ways to install the npm package. Each installs it in a folder of its own, and tries what arrives.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { npm, step } from '../launch/run.js';
import { checkContents } from './check-contents.js';
import { lendDriver } from './lend-driver.js';
import { tryDemo } from './try-demo.js';

const LIMIT_MINUTES = 10;

export class Installs {
  constructor(scratch) {
    this.scratch = scratch;
    this.env = { ...withoutOwnTools(), ...lendDriver(scratch) };
  }

  async tarball() {
    await this.#local('the tarball', await this.#checkoutTarball());
  }

  async git() {
    await this.#local('from git', this.#gitUrl());
  }

  async gitGlobal() {
    const tarball = await this.#pack('from git', this.#gitUrl());
    await this.#global('what was packed from git', tarball, [process.execPath]);
  }

  /** They share one install, as every Node from 22 on takes the same SQLite driver, which needs no script. */
  async otherNodes(nodes) {
    await this.#global(
      'the tarball for other Nodes',
      await this.#checkoutTarball(),
      nodes,
      '--ignore-scripts',
    );
  }

  async #local(what, source) {
    const home = this.#newFolder();
    writeFileSync(join(home, 'package.json'), '{ "private": true }');
    await this.#npm(`Installing ${what}`, ['install', source], home);
    await checkContents(home, [process.cwd(), this.scratch]);
    await tryDemo(what, [join(home, 'node_modules/.bin/plunge')], home);
  }

  async #global(what, tarball, nodes, ...options) {
    const prefix = this.#newFolder();
    const install = ['install', '--global', '--prefix', prefix, ...options, tarball];
    await this.#npm(`Installing ${what}`, install, prefix, nodes[0]);
    await checkContents(join(prefix, 'lib'), [process.cwd(), this.scratch]);
    for (const node of nodes) {
      const version = String(execFileSync(node, ['--version'])).trim();
      await tryDemo(`on Node ${version}`, [node, join(prefix, 'bin/plunge')], prefix);
    }
  }

  #checkoutTarball() {
    return (this.packed ??= this.#pack('the checkout', process.cwd()));
  }

  async #pack(what, source) {
    const folder = this.#newFolder();
    await this.#npm(`Packing ${what}`, ['pack', source], folder);
    return join(folder, readdirSync(folder)[0]);
  }

  /** The checkout's files as they are now, committed or not, so that every way tries the same thing. */
  #gitUrl() {
    const folder = this.#newFolder();
    const listed = execFileSync('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard']);
    for (const path of String(listed).split('\0')) if (existsSync(path)) cpSync(path, join(folder, path));
    addAddresses(join(folder, 'package-lock.json'));
    const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid'];
    for (const args of [['init'], ['add', '.'], [...author, 'commit', '--no-gpg-sign', '-m', 'Try']])
      execFileSync('git', args, { cwd: folder, stdio: 'pipe' });
    return `git+${pathToFileURL(folder)}`;
  }

  #npm(doing, args, cwd, node = process.execPath) {
    const command = npm().map((word) => (word === process.execPath ? node : word));
    const env = { ...this.env, PATH: dirname(node) + delimiter + this.env.PATH };
    return step(
      doing,
      [...command, ...args, '--prefer-offline', '--no-audit'],
      `npm failed, or took more than ${LIMIT_MINUTES} minutes.`,
      { cwd, env, timeout: LIMIT_MINUTES * 60_000 },
    );
  }

  #newFolder() {
    return mkdtempSync(join(this.scratch, 'try-'));
  }
}

/**
 * The lockfile gives no addresses, so npm reads the registry's whole record of each of a thousand packages. With them,
 * it takes the same packages straight from its cache, by their hashes.
 */
function addAddresses(lockfile) {
  const lock = JSON.parse(readFileSync(lockfile, 'utf8'));
  for (const [path, entry] of Object.entries(lock.packages)) {
    const name = entry.name ?? path.split('node_modules/').at(-1);
    if (entry.integrity)
      entry.resolved = `https://registry.npmjs.org/${name}/-/${name.split('/').at(-1)}-${entry.version}.tgz`;
  }
  writeFileSync(lockfile, JSON.stringify(lock));
}

/** `npm run` puts the checkout's own tools on the PATH, where they could stand in for one that an install lacks. */
function withoutOwnTools() {
  const folders = process.env.PATH.split(delimiter).filter((folder) => !folder.endsWith('node_modules/.bin'));
  return { PATH: folders.join(delimiter), npm_config_local_prefix: undefined };
}
