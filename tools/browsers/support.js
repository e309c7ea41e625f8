// What the oldest browsers lack, by MDN's compatibility data.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const MDN_NAMES = {
  iOS: ['safari_ios'],
  Safari: ['safari'],
  Chrome: ['chrome', 'chrome_android'],
  Edge: ['edge'],
  Firefox: ['firefox', 'firefox_android'],
};

const list = readFileSync(new URL('../../apps/web/.browserslistrc', import.meta.url), 'utf8');
const OLDEST = [...list.matchAll(/^(\w+) >= (\S+)/gm)].map(([, name, version]) => ({ name, version }));

/** It takes a moment to read, so that waits until it is needed. */
export const compatData = () => createRequire(import.meta.url)('@mdn/browser-compat-data');

function hasIt({ version_added: added, version_removed: removed, flags, prefix, alternative_name }, version) {
  const isBy = (since) =>
    !!since && since.replace('≤', '').localeCompare(version, 'en', { numeric: true }) <= 0;
  return isBy(added) && !isBy(removed) && !flags && !prefix && !alternative_name;
}

/** Such as "iOS 16.4, Safari 16.4". It is empty if they all have the feature, or if the data does not know it. */
export function browsersWithout(feature) {
  const support = feature?.__compat?.support;
  if (!support) return '';
  return OLDEST.filter(({ name, version }) =>
    MDN_NAMES[name].some((browser) => ![support[browser]].flat().some((entry) => hasIt(entry, version))),
  )
    .map(({ name, version }) => `${name} ${version}`)
    .join(', ');
}
