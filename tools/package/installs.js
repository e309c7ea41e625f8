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
const QUICK = { npm_config_prefer_offline: 'true', npm_config_audit: 'false' };

export class Installs {
  constructor(scratch) {
    this.scratch = scratch;
    this.env = { ...withoutOwnTools(), ...lendDriver(scratch), ...QUICK };
  }

  async tarball() {
    await this.#local('the tarball', await this.#checkoutTarball());
  }

  async git() {
    await this.#local('from git', this.#gitUrl());
  }

  async gitGlobal() {
    const prefix = this.#newFolder();
    const install = ['install', '--global', '--prefix', prefix, await this.#pack(this.#gitUrl())];
    await this.#step('Installing what was packed from git', [...npm(), ...install], prefix);
    await checkContents(join(prefix, 'lib'), [process.cwd(), this.scratch]);
    await tryDemo('globally from git', [join(prefix, 'bin/plunge')], prefix);
  }

  /** They share one install, as every Node from 22 on takes the same SQLite driver, which needs no script. */
  async otherNodes(nodes) {
    const prefix = this.#newFolder();
    const npmThere = npm().map((word) => (word === process.execPath ? nodes[0] : word));
    const install = [
      'install',
      '--global',
      '--prefix',
      prefix,
      '--ignore-scripts',
      await this.#checkoutTarball(),
    ];
    const PATH = dirname(nodes[0]) + delimiter + this.env.PATH;
    await this.#step('Installing the tarball for other Nodes', [...npmThere, ...install], prefix, { PATH });
    await checkContents(join(prefix, 'lib'), [process.cwd(), this.scratch]);
    for (const node of nodes) {
      const version = String(execFileSync(node, ['--version'])).trim();
      await tryDemo(`on Node ${version}`, [node, join(prefix, 'bin/plunge')], prefix);
    }
  }

  async #local(what, source) {
    const home = this.#newFolder();
    writeFileSync(join(home, 'package.json'), '{ "private": true }');
    await this.#step(`Installing ${what}`, [...npm(), 'install', source], home);
    await checkContents(home, [process.cwd(), this.scratch]);
    await tryDemo(what, [join(home, 'node_modules/.bin/plunge')], home);
  }

  #checkoutTarball() {
    return (this.packed ??= this.#pack(process.cwd()));
  }

  async #pack(source) {
    const folder = this.#newFolder();
    await this.#step('Packing', [...npm(), 'pack', source], folder);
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

  #step(doing, command, cwd, env) {
    return step(doing, command, `npm failed, or took more than ${LIMIT_MINUTES} minutes.`, {
      cwd,
      env: { ...this.env, ...env },
      timeout: LIMIT_MINUTES * 60_000,
    });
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
