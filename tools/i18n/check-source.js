// Fails on text that is not in the catalogs, and on a message that nothing uses. Given folders, it looks only there.
import { readdirSync, readFileSync } from 'node:fs';
import { readCatalogs } from '../../libs/i18n/build/read-catalogs.js';
import { unmarkedIn } from './unmarked.js';

const ROOTS = ['apps/web/src/app', 'apps/api/src', ...readdirSync('libs').map((name) => `libs/${name}/src`)];
const NOT_SOURCE = /\.test(-d)?\.ts$|\/(testing|generated)\//;
/** The command line is in English alone, and routes are described for developers. */
const IN_ENGLISH = /^apps\/api\/src\/cli\/|^libs\/contracts\/src\/[\w-]+-routes\.ts$/;

const sources = ROOTS.flatMap((root) =>
  readdirSync(root, { recursive: true }).map((name) => `${root}/${name.replaceAll('\\', '/')}`),
)
  .filter((path) => /\.(ts|html|css)$/.test(path) && !NOT_SOURCE.test(path))
  .map((path) => ({ path, source: readFileSync(path, 'utf8') }));
const only = process.argv.slice(2);

const unmarked = sources
  .filter(({ path }) => !IN_ENGLISH.test(path) && (!only.length || only.some((at) => path.startsWith(at))))
  .flatMap(({ path, source }) =>
    unmarkedIn(path, source).map(({ line, text }) => `${path}:${line} is not in the catalogs: ${text}`),
  );

/** A key is used if the source has it whole, or has its start in a template, as in `games.${id}`. */
function unusedKeys() {
  const all = sources.map(({ source }) => source).join('\n');
  const whole = new Set(all.match(/(?<=')[\w./-]+(?=')/g));
  for (const [, key] of readFileSync('apps/web/src/index.html', 'utf8').matchAll(/data-text="(.+?)"/g))
    whole.add(key);
  const starts = all.match(/(?<=`)[\w-]+\.[\w./-]*(?=\$\{)|(?<=')[\w-]+\.[\w./-]*(?=' \+)/g) ?? [];
  return Object.keys(readCatalogs('libs/i18n/catalogs').en)
    .filter((key) => !whole.has(key) && !starts.some((start) => key.startsWith(start)))
    .map((key) => `Nothing uses the message ${key}.`);
}

const faults = [...unmarked, ...(only.length > 0 ? [] : unusedKeys())];
for (const fault of faults) console.error(fault);
if (faults.length > 0) process.exitCode = 1;
