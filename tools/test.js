// `npm test` runs every check, and `npm test -- lint unit` those named. One that fails does not stop the rest.
import { ensureBrowser } from './launch/browser.js';
import { ensureBuilt } from './launch/build.js';
import { ensureInstalled } from './launch/install.js';
import { launch } from './launch/launcher.js';
import { bin, run, Stop } from './launch/run.js';

const nx = (target) => run([...bin('nx'), 'run-many', `--target=${target}`, '--output-style=static']);

const CHECKS = {
  lint: () => nx('lint'),
  format: () => run([...bin('prettier'), '--check', '.']),
  types: () => nx('typecheck'),
  unit: () => run(bin('jest')),
  async browser() {
    await ensureBuilt();
    const browser = await ensureBrowser();
    console.log(`Using ${browser}`);
    return run([...bin('playwright', '@playwright/test'), 'test'], { env: { PLUNGE_BROWSER: browser } });
  },
};

await launch(async () => {
  const all = Object.keys(CHECKS);
  const chosen = process.argv.length > 2 ? process.argv.slice(2) : all;
  const unknown = chosen.find((name) => !all.includes(name));
  if (unknown) throw new Stop(`There is no check "${unknown}". The checks are: ${all.join(', ')}.`);
  await ensureInstalled();

  const summary = [];
  for (const [index, name] of chosen.entries()) {
    console.log(`\n[${index + 1}/${chosen.length}] ${name}`);
    const started = Date.now();
    const { ok } = await CHECKS[name]().catch((error) => {
      console.error(error instanceof Stop ? error.message : error);
      return { ok: false };
    });
    summary.push(`${ok ? 'passed' : 'FAILED'}  ${name} (${Math.round((Date.now() - started) / 1000)} s)`);
    if (!ok) process.exitCode = 1;
  }
  console.log(`\n${summary.join('\n')}`);
});
