// The page's language, and the parts of the catalogs that it has loaded.
import { computed, inject, InjectionToken, signal } from '@angular/core';
import {
  CATALOG_HASH,
  createTranslator,
  LANGUAGES,
  preferredLanguage,
  type Bundle,
  type Catalog,
  type Language,
  type Translator,
} from '@plunge/i18n';

/** Where the reader's choice is stored. */
export const LANGUAGE_KEY = 'plunge.language';
const TIMEOUT_MS = 15_000;

const catalogs = signal<Partial<Record<Language, Catalog>>>({});
const shown = signal<Language>('en');
const bundles = new Set<Bundle>();
const downloads = new Map<string, Promise<Catalog>>();

const downloaded = signal<readonly string[]>([]);
let imposed: string | null | undefined;
/** The reader's choice, where storage would not take it. */
let unsaved: Language | undefined;

export const pageLanguage = shown.asReadonly();
/** The addresses of the bundles that have arrived. */
export const bundleFiles = downloaded.asReadonly();

/** The server has been upgraded since this page was loaded, and has only its own version's bundles. */
export class BundleGone extends Error {}

function withWholeKeys(files: Record<string, Catalog>): Catalog {
  return Object.fromEntries(
    Object.entries(files).flatMap(([file, messages]) =>
      Object.entries(messages).map(([name, message]) => [`${file}.${name}`, message]),
    ),
  );
}

/** A fetch can be tried again after a failure, which a dynamic import cannot. */
function download(bundle: Bundle, language: Language): Promise<Catalog> {
  const url = `messages/${bundle}.${language}-${CATALOG_HASH}.json`;
  const started =
    downloads.get(url) ??
    fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS) }).then((response) => {
      if (response.status === 404) throw new BundleGone(url);
      if (!response.ok) throw new Error(`${url} gave ${response.status}.`);
      return response.json().then(withWholeKeys);
    });
  downloads.set(url, started);
  started.then(
    () => downloaded.update((urls) => (urls.includes(url) ? urls : [...urls, url])),
    () => downloads.delete(url),
  );
  return started;
}

/** Rejects if the browser has not kept it and the server cannot be reached. */
export async function loadLanguage(language: Language): Promise<void> {
  const parts: Catalog[] = [];
  for (const bundle of bundles) void download(bundle, language);
  // This loop also meets a bundle that is added while it waits.
  for (const bundle of bundles) parts.push(await download(bundle, language));
  catalogs.update((all) => ({ ...all, [language]: Object.assign({}, ...parts) as Catalog }));
}

/** For screens that load later than their page. */
export async function addBundle(bundle: Bundle): Promise<void> {
  bundles.add(bundle);
  await Promise.all(LANGUAGES.filter((language) => catalogs()[language]).map(loadLanguage));
}

async function show(language: Language): Promise<void> {
  await loadLanguage(language);
  shown.set(language);
  document.documentElement.lang = language;
}

/** Shows the page in this language, and remembers it for every page of the console in this browser. */
export async function chooseLanguage(language: Language): Promise<void> {
  await show(language);
  unsaved = language;
  try {
    localStorage.setItem(LANGUAGE_KEY, language);
    unsaved = undefined;
  } catch {
    // With storage blocked or full, the choice lasts as long as the page.
  }
}

function wantedLanguage(): Language {
  try {
    return preferredLanguage([imposed, unsaved, localStorage.getItem(LANGUAGE_KEY), ...navigator.languages]);
  } catch {
    return preferredLanguage([imposed, unsaved, ...navigator.languages]);
  }
}

/** Shows this page in a language that its reader did not choose, or with none goes back. Nothing is remembered. */
export async function imposeLanguage(language: string | null | undefined): Promise<void> {
  imposed = language;
  await loadLanguage(wantedLanguage());
  // Another may have been imposed or chosen meanwhile.
  await show(wantedLanguage());
}

/** A choice is made in another tab, or on a later page from which the reader comes back. */
function followOtherPage({ key = LANGUAGE_KEY }: Partial<StorageEvent>): void {
  if (key === LANGUAGE_KEY) imposeLanguage(imposed).catch(() => undefined);
}

/** What the page at `/NAME` needs from the start. */
export function bundlesOf(name: string): Bundle[] {
  const byName: Partial<Record<string, Bundle[]>> = {
    m: ['monitor'],
    pad: ['pad'],
    site: ['site'],
    desk: ['desk-start'],
    play: ['play'],
    practice: ['practice'],
    projector: ['projector'],
    test: ['phone-test'],
    rules: ['rules'],
    help: ['help'],
    season: ['season'],
    coach: ['coach'],
  };
  return byName[name] ?? ['public'];
}

/** Offline, a page opens in any language that the browser has kept. */
export async function startLanguage(...needed: Bundle[]): Promise<void> {
  for (const loaded of [bundles, downloads]) loaded.clear();
  catalogs.set({});
  downloaded.set([]);
  imposed = location.pathname === '/embed' ? new URLSearchParams(location.search).get('language') : undefined;
  for (const bundle of needed) bundles.add(bundle);
  for (const type of ['storage', 'pageshow']) addEventListener(type, followOtherPage);
  const wanted = wantedLanguage();
  await LANGUAGES.filter((language) => language !== wanted).reduce(
    (tried, other) => tried.catch(() => show(other)),
    show(wanted),
  );
}

/** Translates into that language once it is loaded, and until then into the page's. */
export function translatorInto(language: () => Language | null | undefined): Translator {
  const source = computed(() => {
    const wanted = language();
    const ready = wanted && catalogs()[wanted] ? wanted : shown();
    return { language: ready, catalog: catalogs()[ready] ?? {} };
  });
  // A missing message must not stop a page that is scoring a match.
  return createTranslator(source, (error) => reportError(error));
}

/** A part of the page that has a language of its own, such as a printout, provides another. */
export const TRANSLATOR = new InjectionToken<Translator>('Translator', {
  factory: () => translatorInto(shown),
});

/** Every component that shows text has `protected readonly t = injectTranslator()`. */
export function injectTranslator(): Translator {
  return inject(TRANSLATOR);
}
