import { readFileSync } from 'node:fs';
import { basename } from 'node:path';

const SYSTEM_NAMES = { win32: 'windows', darwin: 'macos' };

/** Where `npm run download` puts the download for a system. */
export function downloadPath({ platform, arch } = process) {
  const { name, version } = JSON.parse(readFileSync('package.json', 'utf8'));
  const ending = platform in SYSTEM_NAMES ? 'zip' : 'tar.gz';
  return `dist/download/${name}-${version}-${SYSTEM_NAMES[platform] ?? platform}-${arch}.${ending}`;
}

/** The one folder that a download holds. */
export function folderNameOf(file) {
  return basename(file).replace(/\.(zip|tar\.gz)$/, '');
}
