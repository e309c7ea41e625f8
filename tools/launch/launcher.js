// Everything in this folder runs before any package is installed, so it imports only from Node.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { isSupported } from './node-version.js';
import { Stop } from './run.js';

/** Runs a launcher's work from the project's root, on a Node that the project supports. */
export async function launch(work) {
  process.chdir(fileURLToPath(new URL('../..', import.meta.url)));
  if (process.env.npm_lifecycle_event) stopWithParent();
  try {
    const range = JSON.parse(readFileSync('package.json', 'utf8')).engines.node;
    if (!isSupported(process.versions.node, range)) {
      throw new Stop(
        `Plunge Console needs Node.js ${range}, and this is ${process.versions.node}.\n` +
          'Install the version marked LTS from https://nodejs.org, then try again.',
      );
    }
    await work();
  } catch (error) {
    if (!(error instanceof Stop)) throw error;
    console.error(`\n${error.message}`);
    process.exitCode = 1;
  }
}

/** npm passes a signal only to its shell, and Debian's shell dies without passing it on. */
function stopWithParent() {
  const parent = process.ppid;
  const timer = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(timer);
    process.kill(process.pid, 'SIGTERM');
  }, 250).unref();
}
