// Makes src/generated from the catalogs: the keys' types, the compiled messages, and each page's bundle.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import compile from 'icu-minify/compile';
import { faultsOf, placeholdersOf, readCatalogs } from './read-catalogs.js';

const ROOT = 'libs/i18n';
const OUT = join(ROOT, 'src/generated');
const json = JSON.stringify;
const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([name, value]) => [name, change(value, name)]));

export const readBundles = () => JSON.parse(readFileSync(join(ROOT, 'bundles.json'), 'utf8'));
export const partOf = (key) => key.split('.')[0];

/** Leaves a file that is already right alone, since other checks may be reading it. */
function write(name, text) {
  const path = join(OUT, name);
  mkdirSync(dirname(path), { recursive: true });
  if (!existsSync(path) || readFileSync(path, 'utf8') !== text) writeFileSync(path, text);
}

function typesOf(catalog) {
  const rows = Object.entries(catalog).flatMap(([key, text]) => {
    const values = [...placeholdersOf(text).kinds].map(([name, kind]) => `${json(name)}: ${kind}`);
    return values.length > 0 ? `  ${json(key)}: { ${values.join('; ')} };` : [];
  });
  const keys = Object.keys(catalog).map((key) => json(key));
  return `export type Key = ${keys.join(' | ')};
export interface Values<Value> {
${rows.join('\n')}
}
`;
}

function ownName(language) {
  const name = new Intl.DisplayNames(language, { type: 'language' }).of(language);
  return name[0].toLocaleUpperCase(language) + name.slice(1);
}

export default function generate() {
  const catalogs = readCatalogs(join(ROOT, 'catalogs'));
  const faults = faultsOf(catalogs);
  if (faults.length > 0) throw new Error(`The catalogs in ${ROOT} have faults:\n${faults.join('\n')}`);

  const compiled = mapValues(catalogs, (catalog) => mapValues(catalog, (text) => compile(text)));
  const bundles = readBundles();
  const hash = createHash('sha256')
    .update(json([bundles, compiled]))
    .digest('hex')
    .slice(0, 8)
    .toUpperCase();
  write('messages.ts', typesOf(catalogs.en));
  write('compiled.ts', `export const COMPILED: string = ${json(json(compiled))};\n`);
  write(
    'languages.ts',
    `export const LANGUAGES = ${json(Object.keys(catalogs))} as const;
export type Language = (typeof LANGUAGES)[number];
export const LANGUAGE_NAMES: Record<Language, string> = ${json(mapValues(catalogs, (_, tag) => ownName(tag)))};
export type Bundle = ${Object.keys(bundles)
      .map((name) => json(name))
      .join(' | ')};
export const CATALOG_HASH: string = '${hash}';
`,
  );
  for (const [language, catalog] of Object.entries(compiled))
    for (const [bundle, parts] of Object.entries(bundles)) {
      // Grouped by file, as in the catalogs, which is smaller than with whole keys.
      const files = Object.fromEntries(parts.map((part) => [part, {}]));
      for (const [key, message] of Object.entries(catalog))
        if (partOf(key) in files) files[partOf(key)][key.slice(partOf(key).length + 1)] = message;
      write(`bundles/${bundle}.${language}-${hash}.json`, json(files));
    }
  for (const name of readdirSync(join(OUT, 'bundles')))
    if (!name.includes(hash)) rmSync(join(OUT, 'bundles', name), { force: true });
}
