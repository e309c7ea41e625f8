// `npm run test:package` gets the program outside the checkout in each way that its users would, and tries what arrives.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { ensureBuilt } from './launch/build.js';
import { ensureInstalled } from './launch/install.js';
import { launch } from './launch/launcher.js';
import { step, Stop } from './launch/run.js';
import { Installs } from './package/installs.js';

const NODES = process.env.PLUNGE_NODES?.split(delimiter).filter(Boolean) ?? [];

const WAYS = {
  async download({ scratch }) {
    await step('Making the download', [process.execPath, 'tools/download.js'], 'No download was made.');
    const { tryDownload } = await import('./package/try-download.js');
    await tryDownload(scratch);
  },
  tarball: (installs) => installs.tarball(),
  nodes: (installs) => installs.otherNodes(NODES),
  git: (installs) => installs.git(),
  'git-global': (installs) => installs.gitGlobal(),
};
const USUAL = ['download', 'tarball', ...(NODES.length > 0 ? ['nodes'] : []), 'git'];

await launch(async () => {
  const all = Object.keys(WAYS);
  const chosen = process.argv.length > 2 ? process.argv.slice(2) : USUAL;
  const unknown = chosen.find((name) => !all.includes(name));
  if (unknown) throw new Stop(`There is no way "${unknown}" to install. The ways are: ${all.join(', ')}.`);
  if (chosen.includes('nodes') && NODES.length === 0)
    throw new Stop('Give the paths of the other Nodes in PLUNGE_NODES.');
  await ensureInstalled();

  const scratch = mkdtempSync(join(tmpdir(), 'plunge-package-'));
  process.on('exit', () => rmSync(scratch, { recursive: true, force: true, maxRetries: 10 }));
  const installs = new Installs(scratch);
  const tryInTurn = async (names) => {
    for (const name of names) await WAYS[name](installs);
  };
  // Only an install from git builds anew. The rest share the checkout's build, and are tried meanwhile.
  const [fromGit, rest] = [true, false].map((is) => chosen.filter((name) => name.startsWith('git') === is));
  if (rest.length > 0) await ensureBuilt();
  const outcomes = await Promise.allSettled([tryInTurn(fromGit), tryInTurn(rest)]);
  const failed = outcomes.find(({ status }) => status === 'rejected');
  if (failed) throw failed.reason;
  console.log(`\npassed  ${chosen.join(', ')}`);
});
