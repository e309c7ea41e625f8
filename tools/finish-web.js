// Makes dist/web from Angular's bundle: joins its small scripts, adds Help, and compresses it. Then dist/site from that.
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { rolldown } from 'rolldown';
import { buildHelp } from './build-help.js';
import { compressWeb } from './compress-web.js';
import { withOpeningText } from './i18n/opening-text.js';
import { unloadedKeys } from './i18n/unloaded.js';
import { SITE_PAGES, writeSite } from './site/write-site.js';

const BUNDLE = 'dist/web-bundle';
const FOLDER = 'dist/web';
/** The lazy files that each kind of first visit loads. No such visit is given a script that it does not need. */
const FIRST_VISITS = [
  ['main.ts'],
  ['main.ts', 'monitor-page.ts'],
  ['main.ts', 'spectator-page.ts'],
  ['main.ts', 'desk-area.ts', 'events-screen.ts'],
];

const { outputs } = JSON.parse(readFileSync(join(BUNDLE, 'stats.json'), 'utf8'));
const scripts = Object.keys(outputs).filter((name) => name.endsWith('.js'));

function scriptOf(source) {
  const script = scripts.find((name) => outputs[name].entryPoint?.endsWith(`/${source}`));
  if (!script) throw new Error(`No script starts at ${source}. Correct FIRST_VISITS in tools/finish-web.js.`);
  return script;
}

function loadedWith(sources, kinds = ['import-statement']) {
  const loaded = new Set(sources.map(scriptOf));
  for (const name of loaded)
    for (const { path, kind } of outputs[name].imports) if (kinds.includes(kind)) loaded.add(path);
  return loaded;
}

/** The server and the service worker know a file that never changes by a hash of Angular's form. */
function inCapitals(text) {
  return text.replace(/(?<=\b(main|chunk)-)[0-9a-f]{8}(?=\.js)/g, (hash) => hash.toUpperCase());
}

/**
 * Angular makes a script for each set of screens that share some code, which is over 20 for /m. Each costs its headers
 * and compresses poorly, so those that the same first visits load become one.
 */
async function joinScripts() {
  const visits = FIRST_VISITS.map((sources) => loadedWith(sources));
  const groupOf = (path) => {
    const name = basename(path);
    const needs = visits.map((loaded) => Number(loaded.has(name))).join('');
    // The monitor's page has the least room, so its own script joins them too.
    const joins = !outputs[name].entryPoint || name === scriptOf('monitor-page.ts');
    return needs.includes('1') && joins ? needs : null;
  };
  const bundle = await rolldown({
    input: resolve(BUNDLE, scriptOf('main.ts')),
    preserveEntrySignatures: false,
  });
  const { output } = await bundle.generate({
    // The oldest browsers have all of ES2022.
    minify: { compress: { target: 'es2022' }, mangle: true },
    hashCharacters: 'hex',
    entryFileNames: 'main-[hash:8].js',
    chunkFileNames: 'chunk-[hash:8].js',
    codeSplitting: { includeDependenciesRecursively: false, groups: [{ name: groupOf }] },
  });
  await bundle.close();
  for (const { fileName, code } of output)
    writeFileSync(join(FOLDER, inCapitals(fileName)), inCapitals(code));
  return output;
}

const unloaded = unloadedKeys((page) =>
  [...loadedWith([page], ['import-statement', 'dynamic-import'])]
    .flatMap((name) => Object.keys(outputs[name].inputs))
    // A library's file may hold text for several pages, so only the app's own files tell what a page shows.
    .filter((path) => path.startsWith('apps/web/src/'))
    .flatMap((path) => [path, path.replace(/\.ts$/, '.html')].filter(existsSync))
    .map((path) => readFileSync(path, 'utf8'))
    .join('\n'),
);
if (unloaded.length > 0) throw new Error(unloaded.join('\n'));

rmSync(FOLDER, { recursive: true, force: true });
cpSync(BUNDLE, FOLDER, {
  recursive: true,
  filter: (path) => ![...scripts, 'stats.json'].includes(basename(path)),
});
buildHelp(FOLDER);
const joined = await joinScripts();
const main = joined.find(({ isEntry }) => isEntry);
const preloads = main.imports.map((name) => `<link rel="modulepreload" href="${name}">`).join('');
const page = withOpeningText(readFileSync(join(BUNDLE, 'index.html'), 'utf8'))
  .replace(/<link rel="modulepreload"[^>]*>/g, '')
  .replace(`<script src="${scriptOf('main.ts')}"`, `${preloads}<script src="${main.fileName}"`);
writeFileSync(join(FOLDER, 'index.html'), inCapitals(page));

/** The joined scripts that these sources load with them. */
function joinedFor(sources) {
  const starts = sources.map(scriptOf);
  const isStart = ({ moduleIds, facadeModuleId }) =>
    [...moduleIds, facadeModuleId ?? ''].some((path) => starts.includes(basename(path)));
  const loaded = new Set(joined.filter(isStart));
  for (const { imports } of loaded)
    for (const script of joined) if (imports.includes(script.fileName)) loaded.add(script);
  return [...loaded].map(({ fileName }) => inCapitals(fileName));
}

writeSite(FOLDER, joinedFor(['main.ts', ...SITE_PAGES.map(({ source }) => source)]), 'dist/site');
const monitorScripts = joinedFor(['main.ts', 'monitor-page.ts']);
await compressWeb(FOLDER, (name) => monitorScripts.includes(name) || /\bmonitor\.|\.css$/.test(name));
