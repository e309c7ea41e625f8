import { existsSync, lstatSync, readFileSync } from 'node:fs';
import { npm, run, step, Stop } from './run.js';

/** Version 13 comes with its binaries, but crashes Node 20. Version 12 has to fetch or compile one. */
export const NEEDS_OLD_SQLITE = Number(process.versions.napi) < 10;
export const SQLITE = NEEDS_OLD_SQLITE ? 'better-sqlite3-node20' : 'better-sqlite3';

const SQLITE_WORKS = `new (require('${SQLITE}'))(':memory:').close()`;
/** Fails in a folder copied from another kind of computer. */
const BUILD_TOOLS_WORK = `require.resolve('@esbuild/${process.platform}-${process.arch}/package.json')`;

/** Looks at what is there, not at a note of its own, so an install by hand counts and a broken one does not. */
export async function ensureInstalled() {
  if (matchesLockfile('.') && (await works(`${BUILD_TOOLS_WORK}; ${SQLITE_WORKS}`))) return;
  refuseLink();

  const present = existsSync(`node_modules/${SQLITE}`) && matchesLockfile('.');
  if (!present || !NEEDS_OLD_SQLITE || !(await works(BUILD_TOOLS_WORK))) await installPackages();
  const advice =
    'The database driver does not work here. Install the LTS version of Node.js, which needs no compiler.';
  if (NEEDS_OLD_SQLITE) {
    const rebuild = [...npm(), 'rebuild', SQLITE, '--ignore-scripts=false'];
    await step('Setting up the database driver (on Node 20 this can take two minutes)', rebuild, advice);
  }
  if (!(await works(SQLITE_WORKS))) throw new Stop(advice);
}

/** Enough to build with. Building never opens a database, so no driver is compiled for it. */
export async function ensureBuildTools() {
  if (matchesLockfile('.') && (await works(BUILD_TOOLS_WORK))) return;
  refuseLink();
  await installPackages();
}

function refuseLink() {
  if (lstatSync('node_modules', { throwIfNoEntry: false })?.isSymbolicLink()) {
    throw new Stop(
      'node_modules is a link to an install that does not fit. Update that one, or remove the link.',
    );
  }
}

function installPackages() {
  // With scripts on, every Node would compile the old SQLite, which only Node 20 uses, and `prepare` would call this again.
  const what = ['--ignore-scripts', '--include=dev', '--include=optional', '--prefer-offline'];
  // Under `prepare`, the settings of the npm that called it are inherited.
  const here = ['--global=false', '--location=project', '--dry-run=false'];
  return step(
    'Installing packages (this needs the internet, once)',
    [...npm(), 'ci', ...what, ...here],
    'The packages could not be installed. Check the connection to the internet, then try again.',
  );
}

/** npm writes its own record of node_modules last, so an interrupted install has none. */
export function matchesLockfile(root) {
  const [wanted, installed] = ['package-lock.json', 'node_modules/.package-lock.json'].map((path) => {
    try {
      return JSON.parse(readFileSync(`${root}/${path}`, 'utf8')).packages;
    } catch {
      return undefined;
    }
  });
  if (!wanted || !installed) return false;
  return Object.entries(wanted).every(
    ([path, { version, optional }]) =>
      path === '' || (installed[path] ? installed[path].version === version : optional === true),
  );
}

async function works(script) {
  return (await run([process.execPath, '--input-type=commonjs', '-e', script], { capture: true })).ok;
}
