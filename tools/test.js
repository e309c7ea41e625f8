// `npm test` runs every check, and `npm test -- lint unit` those named. One that fails does not stop the rest.
import { ensureBrowser } from './launch/browser.js';
import { ensureBuilt } from './launch/build.js';
import { ensureInstalled } from './launch/install.js';
import { launch } from './launch/launcher.js';
import { bin, run, Stop } from './launch/run.js';

/** The output comes in one piece, so that two checks do not mix theirs. */
async function runAside(command) {
  const { ok, output } = await run(command, { capture: true });
  console.log(output.trimEnd());
  return { ok };
}

const nx = (target) => runAside([...bin('nx'), 'run-many', `--target=${target}`, '--output-style=static']);

/** These leave a core idle, so they run two at a time, the longest first. */
const SIDE_BY_SIDE = {
  lint: () => nx('lint'),
  types: () => nx('typecheck'),
  build: () => ensureBuilt().then(() => ({ ok: true })),
  format: () => runAside([...bin('prettier'), '--check', '.']),
};
/** These have workers of their own. */
const ALONE = {
  unit: () => run(bin('jest')),
  async browser() {
    await ensureBuilt();
    const browser = await ensureBrowser();
    console.log(`Using ${browser}`);
    return run([...bin('playwright', '@playwright/test'), 'test'], { env: { PLUNGE_BROWSER: browser } });
  },
};

await launch(async () => {
  const all = Object.keys({ ...SIDE_BY_SIDE, ...ALONE });
  const chosen = process.argv.length > 2 ? process.argv.slice(2) : all;
  const unknown = chosen.find((name) => !all.includes(name));
  if (unknown) throw new Stop(`There is no check "${unknown}". The checks are: ${all.join(', ')}.`);
  await ensureInstalled();

  const summary = [];
  let begun = 0;
  const queueOf = (checks) => Object.entries(checks).filter(([name]) => chosen.includes(name));
  async function workThrough(queue) {
    while (queue.length > 0) {
      const [name, check] = queue.shift();
      console.log(`\n[${++begun}/${chosen.length}] ${name}`);
      const started = Date.now();
      const { ok } = await check().catch((error) => {
        console.error(error instanceof Stop ? error.message : error);
        return { ok: false };
      });
      summary.push(`${ok ? 'passed' : 'FAILED'}  ${name} (${Math.round((Date.now() - started) / 1000)} s)`);
      if (!ok) process.exitCode = 1;
    }
  }

  const shared = queueOf(SIDE_BY_SIDE);
  await Promise.all([workThrough(shared), workThrough(shared)]);
  await workThrough(queueOf(ALONE));
  console.log(`\n${summary.join('\n')}`);
});
