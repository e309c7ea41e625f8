// Makes the static site from the console's own pages.
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const OWN_FILES = 'apps/web/site';
const WORKER = 'site-worker.js';

/** Each page's folder, its name in `main.ts`, the source that starts it, and its bundle of messages. */
export const SITE_PAGES = [
  { path: '', area: 'site', source: 'site-page.ts', bundle: 'site' },
  { path: 'pad/', area: 'pad', source: 'pad-page.ts', bundle: 'pad' },
  { path: 'practice/', area: 'practice', source: 'practice-page.ts', bundle: 'practice' },
  { path: 'play/', area: 'play', source: 'play-page.ts', bundle: 'play' },
  { path: 'rules/', area: 'rules', source: 'rules-page.ts', bundle: 'rules' },
];

/** A static host sets no headers for us, so each page carries its own. */
const POLICY = [
  "default-src 'self'",
  "base-uri 'self'",
  "form-action 'none'",
  "img-src 'self' data:",
  "object-src 'none'",
  "style-src 'self' 'unsafe-inline'",
].join(';');

function replaced(html, part, by) {
  if (!part.test(html)) throw new Error(`index.html has no ${part}. Correct tools/site/write-site.js.`);
  return html.replace(part, by);
}

/** Every address in a page is relative to its base, which is the site's folder, wherever that is. */
function pageAt({ path, area }, html) {
  const head = [
    `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`,
    `<base href="${path ? '../' : './'}">`,
    '<meta name="referrer" content="no-referrer">',
    '<link rel="manifest" href="manifest.json">',
    '<link rel="apple-touch-icon" href="icon-192.png">',
    '<script type="module" src="keep-offline.js"></script>',
  ];
  return replaced(replaced(html, /<base [^>]*>/, head.join('')), /<html /, `<html data-site="${area}" `);
}

/** The styles name the icon from the host's root, since Angular's build would copy it otherwise. */
function movable(name, bytes) {
  return name.endsWith('.css') ? String(bytes).replaceAll('url(/', 'url(') : bytes;
}

function isUsed(name) {
  const bundle = /^messages\/([\w-]+)\..*\.json$/.exec(name)?.[1];
  return bundle ? SITE_PAGES.some((page) => page.bundle === bundle) : /\.(css|woff2|svg|txt)$/.test(name);
}

/** `web` is the console's folder of pages, and `scripts` are those of its scripts that the site's pages load. */
export function writeSite(web, scripts, site) {
  const html = readFileSync(join(web, 'index.html'), 'utf8');
  const shared = readdirSync(web, { recursive: true })
    .map((name) => name.replaceAll('\\', '/'))
    .filter((name) => scripts.includes(name) || (isUsed(name) && !name.startsWith('guides/')));
  const own = readdirSync(OWN_FILES).filter((name) => name !== WORKER);
  const files = [
    ...shared.sort().map((name) => [name, movable(name, readFileSync(join(web, name)))]),
    ...own.sort().map((name) => [name, readFileSync(join(OWN_FILES, name))]),
  ];
  const pages = SITE_PAGES.map((page) => [`${page.path}index.html`, pageAt(page, html)]);

  const hash = createHash('sha256');
  for (const [name, bytes] of [...files, ...pages]) hash.update(name).update(bytes);
  const build = {
    version: hash.digest('hex').slice(0, 12),
    main: scripts.find((name) => name.startsWith('main-')),
    pages: SITE_PAGES.map(({ path }) => path),
    // The licenses are published, but a phone need not keep them.
    files: files.map(([name]) => name).filter((name) => !name.endsWith('.txt')),
  };
  const worker = `const BUILD = ${JSON.stringify(build)};\n${readFileSync(join(OWN_FILES, WORKER), 'utf8')}`;

  rmSync(site, { recursive: true, force: true });
  for (const [name, bytes] of [...files, ...pages, [WORKER, worker]]) {
    mkdirSync(dirname(join(site, name)), { recursive: true });
    writeFileSync(join(site, name), bytes);
  }
}
