import { nameKey } from '@plunge/tournament';

function plain(text: string): string {
  return nameKey(text).normalize('NFD').replace(/\p{M}/gu, '');
}

/** A test for whether any of some names holds what was typed, whatever its case or accents. */
export function finder(typed: string): (names: readonly string[]) => boolean {
  const wanted = plain(typed);
  return (names) => wanted === '' || names.some((name) => plain(name).includes(wanted));
}
