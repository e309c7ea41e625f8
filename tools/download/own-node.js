import { existsSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Stop } from '../launch/run.js';

const ADVICE = 'Unpack an archive of Node.js from https://nodejs.org, and run this with that one.';
/** From the binary's folder: in the official archives for Windows and for the rest, and in installed packages. */
const LICENSES = ['LICENSE', '../LICENSE', '../share/doc/nodejs/LICENSE', '../share/doc/node/LICENSE'];

/** The running Node's binary and license, if they can be handed to another computer. */
export function ownNode({ execPath, config } = process) {
  const isShared = ([name, value]) => name.startsWith('node_shared') && String(value) === 'true';
  if (Object.entries(config.variables).some(isShared))
    throw new Stop(`This Node.js needs libraries that another computer may lack. ${ADVICE}`);
  const binary = realpathSync(execPath);
  const license = LICENSES.map((path) => join(dirname(binary), path)).find(existsSync);
  if (!license) throw new Stop(`This Node.js came without its license, which must go with it. ${ADVICE}`);
  return { binary, license };
}
