// Everything in this folder runs before any package is installed, so it imports only from Node.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { isSupported } from './node-version.js';
import { Stop } from './run.js';

/** Runs a launcher's work from the project's root, on a Node that the project supports. */
export async function launch(work) {
  process.chdir(fileURLToPath(new URL('../..', import.meta.url)));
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
