// index.html shows its text before any catalog is loaded, and may run no script, so it holds every language's.
import { readCatalogs } from '../../libs/i18n/build/read-catalogs.js';

const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

/** Fills each empty element that has `data-text="KEY"`. Such a message has no placeholders. */
export function withOpeningText(html) {
  const catalogs = Object.entries(readCatalogs('libs/i18n/catalogs'));
  return html.replace(/data-text="([^"]+)"[^>]*>/g, (tag, key) => {
    const lines = catalogs.map(([language, catalog]) => {
      if (!(key in catalog)) throw new Error(`index.html uses ${key}, which is not in the catalogs.`);
      return `<span lang="${language}">${escaped(catalog[key])}</span>`;
    });
    return tag + lines.join(' ');
  });
}
