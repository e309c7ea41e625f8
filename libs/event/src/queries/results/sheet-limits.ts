// Anybody who can read a table's tent can send sheets, and every sheet is held in memory. The limits are far above
// what monitors need, and none of them stops a stored sheet of ordinary size or the table's next match.
import { msg } from '@plunge/i18n';
import { Refusal } from '../../model/refusal';

const MAX_FOR_A_MATCH = 20;
const MAX_STRAYS_FOR_A_TABLE = 50;
/** In characters of JSON. This is about 450 entries, and a sheet of 2,000 takes about 300,000. */
export const ORDINARY_SIZE = 64_000;
const MAX_IN_LARGE_SHEETS = 2_000_000;

export function checkRoomInMatch(sheets: number): void {
  if (sheets >= MAX_FOR_A_MATCH)
    throw new Refusal('too-large', msg('table-refusals.tooManySheets', { most: MAX_FOR_A_MATCH }));
}

export function checkRoomForStray(strays: number): void {
  if (strays < MAX_STRAYS_FOR_A_TABLE) return;
  throw new Refusal('too-large', msg('table-refusals.tooManyStrays', { most: MAX_STRAYS_FOR_A_TABLE }));
}

/** `sizes` are those of all the table's sheets, as they would be. */
export function checkRoomForLarge(sizes: readonly number[]): void {
  const total = sizes.filter((size) => size > ORDINARY_SIZE).reduce((sum, size) => sum + size, 0);
  if (total > MAX_IN_LARGE_SHEETS) throw new Refusal('too-large', msg('table-refusals.tooLong'));
}
