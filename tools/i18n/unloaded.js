// Finds the keys that a page's source holds but its bundles lack.
import { partOf, readBundles } from '../../libs/i18n/build/generate.js';
import { readCatalogs } from '../../libs/i18n/build/read-catalogs.js';

/** The script that starts each page, and the bundles that the page loads. */
const PAGES = {
  'monitor-page.ts': ['monitor', 'result-code'],
  'pad-page.ts': ['pad'],
  'site-page.ts': ['site'],
  'spectator-page.ts': ['public'],
  'embed-page.ts': ['public'],
  'projector-page.ts': ['projector'],
  'play-page.ts': ['play'],
  'practice-page.ts': ['practice'],
  'rules-page.ts': ['rules'],
  'help-page.ts': ['help'],
  'phone-test-page.ts': ['phone-test'],
  'season-page.ts': ['season'],
  'coach-page.ts': ['coach'],
  'desk-area.ts': ['desk-start', 'desk'],
};

/** `codeOf` gives the source of all that a page can load. The result is a sentence for each fault. */
export function unloadedKeys(codeOf) {
  const { en } = readCatalogs('libs/i18n/catalogs');
  const bundles = readBundles();
  return Object.entries(PAGES).flatMap(([page, names]) => {
    const parts = names.flatMap((name) => bundles[name]);
    return [...new Set(codeOf(page).match(/(?<=')[\w-]+\.[\w./-]+(?=')/g))]
      .filter((key) => key in en && !parts.includes(partOf(key)))
      .map((key) => `${page} uses ${key}, which its bundle in libs/i18n/bundles.json lacks.`);
  });
}
