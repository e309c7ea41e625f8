// `npm run test:package` installs the project outside the checkout as its users would, and tries what arrives.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ensureInstalled } from './launch/install.js';
import { launch } from './launch/launcher.js';
import { npm, step, Stop } from './launch/run.js';
import { checkContents } from './package/check-contents.js';
import { lendDriver } from './package/lend-driver.js';
import { tryDemo } from './package/try-demo.js';

const LIMIT_MINUTES = 10;

/** Each makes, in its folder, something to hand to `npm install`. */
const WAYS = {
  async tarball(folder, npmStep) {
    await npmStep('Packing', ['pack', '--pack-destination', folder], '.');
    return join(folder, readdirSync(folder)[0]);
  },
  git: (folder) => `git+${pathToFileURL(repositoryOfCheckout(folder))}`,
};

await launch(async () => {
  const all = Object.keys(WAYS);
  const chosen = process.argv.length > 2 ? process.argv.slice(2) : all;
  const unknown = chosen.find((name) => !all.includes(name));
  if (unknown) throw new Stop(`There is no way "${unknown}" to install. The ways are: ${all.join(', ')}.`);
  await ensureInstalled();

  const scratch = mkdtempSync(join(tmpdir(), 'plunge-package-'));
  process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
  const env = { ...withoutOwnTools(), ...lendDriver(scratch) };
  const npmStep = (doing, args, cwd) =>
    step(
      doing,
      [...npm(), ...args, '--prefer-offline', '--no-audit'],
      `npm failed, or took more than ${LIMIT_MINUTES} minutes.`,
      { cwd, env, timeout: LIMIT_MINUTES * 60_000 },
    );
  for (const [index, name] of chosen.entries()) {
    console.log(`\n[${index + 1}/${chosen.length}] ${name}`);
    const [source, home] = [join(scratch, name), join(scratch, `${name}-user`)];
    for (const folder of [source, home]) mkdirSync(folder);
    writeFileSync(join(home, 'package.json'), '{ "private": true }');
    await npmStep('Installing', ['install', await WAYS[name](source, npmStep)], home);
    await checkContents(home, [process.cwd(), scratch]);
    await tryDemo(join(home, 'node_modules/.bin/plunge'), home);
  }
  console.log(`\npassed  ${chosen.join(', ')}`);
});

/** `npm run` puts the checkout's own tools on the PATH, where they could stand in for one that an install lacks. */
function withoutOwnTools() {
  const folders = process.env.PATH.split(':').filter((folder) => !folder.endsWith('node_modules/.bin'));
  return { PATH: folders.join(':'), npm_config_local_prefix: undefined };
}

/** The checkout's files as they are now, committed or not, so that both ways try the same thing. */
function repositoryOfCheckout(folder) {
  const listed = execFileSync('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard']);
  for (const path of String(listed).split('\0')) if (existsSync(path)) cpSync(path, join(folder, path));
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid'];
  for (const args of [['init'], ['add', '.'], [...author, 'commit', '--no-gpg-sign', '-m', 'Try']])
    execFileSync('git', args, { cwd: folder, stdio: 'pipe' });
  return folder;
}
