import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';

const NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'microsoft-edge',
];
const MAC_APPS = ['Google Chrome', 'Chromium', 'Microsoft Edge'];
const WINDOWS_APPS = [
  'Google/Chrome/Application/chrome.exe',
  'Chromium/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
];

/** A Chromium, Chrome or Edge on PATH, or where its installer puts it. */
export function findBrowser(env = process.env, platform = process.platform) {
  const places = NAMES.flatMap((name) => onPath(name, env));
  if (platform === 'darwin') {
    for (const folder of ['/Applications', join(env.HOME ?? '', 'Applications')]) {
      places.push(...MAC_APPS.map((app) => join(folder, `${app}.app`, 'Contents/MacOS', app)));
    }
  }
  if (platform === 'win32') {
    const folders = [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA].filter(Boolean);
    places.push(...WINDOWS_APPS.flatMap((app) => folders.map((folder) => join(folder, app))));
  }
  return places.find((path) => starts(path, platform));
}

/** The browser that a path, or a program's name, stands for. */
export function namedBrowser(setting, env = process.env) {
  return [resolve(setting), ...onPath(setting, env)].find((path) => starts(path, process.platform));
}

function onPath(name, env) {
  const folders = (env.PATH ?? '').split(delimiter).filter(Boolean);
  return folders.flatMap((folder) => [join(folder, name), join(folder, `${name}.exe`)]);
}

/** Being there is not enough: Ubuntu ships a stub, and a download may lack its libraries. */
function starts(path, platform) {
  try {
    if (!statSync(path).isFile()) return false;
  } catch {
    return false;
  }
  // On Windows, --version opens a window.
  return platform === 'win32' || spawnSync(path, ['--version'], { timeout: 30_000 }).status === 0;
}
