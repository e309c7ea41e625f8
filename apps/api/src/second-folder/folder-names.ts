// A second folder's name says which console it is for and tells it from every other, so it is known under any drive
// letter, and another stick or an empty mount point in its place is not taken for it.
import { randomBytes } from 'node:crypto';
import { mkdir, readdir } from 'node:fs/promises';
import { basename, dirname, isAbsolute, join, resolve, sep } from 'node:path';
import { Refusal } from '@plunge/event';
import { msg } from '@plunge/i18n';
import { hashOf } from '../access/tokens';
import { causeOf, codeOf } from '../storage/sql/faults';

/** It goes by the first organizer, so a console that is restored on another computer knows its folder again. */
function stemOf(ownerId: string): string {
  return `Plunge Console backups ${hashOf(ownerId).slice(0, 6)}-`;
}

function isOwn(name: string, ownerId: string): boolean {
  return new RegExp(`^${stemOf(ownerId)}[0-9a-f]{4}$`).test(name);
}

export async function ownFoldersIn(place: string, ownerId: string): Promise<string[]> {
  return (await readdir(place, { withFileTypes: true }))
    .filter((entry) => entry.isDirectory() && isOwn(entry.name, ownerId))
    .map(({ name }) => join(place, name));
}

function placeOf(typed: string, dataFolder: string): string {
  // Windows puts quotes around a copied path, and takes "E:" for a relative one.
  const path = typed.replace(/^"(.*)"$/, '$1').replace(/^[a-z]:$/i, '$&\\');
  if (!isAbsolute(path) || path.includes('\0'))
    throw new Refusal('bad-input', msg('server.folder.notAbsolute'));
  if ((resolve(path) + sep).startsWith(dataFolder + sep))
    throw new Refusal('bad-input', msg('server.folder.inData'));
  return resolve(path);
}

/** The console's folder in a place that exists, which is made if it has none there. */
export async function folderIn(typed: string, dataFolder: string, ownerId: string): Promise<string> {
  const given = placeOf(typed, dataFolder);
  const place = isOwn(basename(given), ownerId) ? dirname(given) : given;
  try {
    const own = await ownFoldersIn(place, ownerId);
    if (own[0]) return own.includes(given) ? given : own[0];
    const folder = join(place, stemOf(ownerId) + randomBytes(2).toString('hex'));
    await mkdir(folder, { mode: 0o700 });
    return folder;
  } catch (error) {
    throw new Refusal(
      'bad-input',
      /^(ENOENT|ENOTDIR)$/.test(codeOf(error))
        ? msg('server.folder.missing', { place })
        : msg('server.folder.unwritable', { place, cause: causeOf(error) }),
    );
  }
}
