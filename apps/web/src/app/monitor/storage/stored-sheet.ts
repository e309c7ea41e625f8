import type { Side } from '@plunge/rules';
import { filledFrom, compareEntries, tally, type Sheet } from '@plunge/scoresheet';

/** A sheet as a phone keeps it, with the choices that are this phone's own. */
export interface StoredSheet {
  sheet: Sheet;
  /** By id and not by code, so that the sheet outlives a replaced code. */
  tableId: string;
  savedAt: number;
  /** The team that sits on the monitor's left. */
  left: Side;
  selfScored: boolean;
}

/** Storage and links can hold anything. Whatever can be shown and scored passes; the desk checks the rest. */
export function isStoredSheet(value: unknown): value is StoredSheet {
  try {
    const { sheet, tableId, savedAt, left } = value as StoredSheet;
    tally(sheet);
    const texts = [tableId, sheet.id, sheet.matchId, sheet.teams.a.name, sheet.teams.b.name];
    return texts.every((text) => typeof text === 'string') && savedAt >= 0 && (left === 'a' || left === 'b');
  } catch {
    return false;
  }
}

/**
 * What to store, if anything, on finding another copy of a sheet. The longer wins, and keeps any rating that only
 * the shorter has in full. A copy that has forked is kept
 * as a sheet of its own, under an id that is the same each time it is found.
 */
export function reconcile(held: StoredSheet | undefined, found: StoredSheet): StoredSheet | undefined {
  if (!held) return found;
  const compared = compareEntries(held.sheet.entries, found.sheet.entries);
  if (compared.kind === 'forked') {
    const id = `${found.sheet.id.slice(0, 32)}-${found.sheet.entries[compared.at]?.id.slice(0, 31)}`;
    return { ...found, sheet: { ...found.sheet, id } };
  }
  if (compared.tail.length > 0) return withSheet(found, filled(found.sheet, held.sheet));
  const sheet = filled(held.sheet, found.sheet);
  if (found.savedAt > held.savedAt) return { ...found, sheet };
  return sheet === held.sheet ? undefined : { ...held, sheet };
}

function filled(sheet: Sheet, other: Sheet): Sheet {
  const entries = filledFrom(sheet.entries, other.entries);
  return entries === sheet.entries ? sheet : { ...sheet, entries };
}

function withSheet(stored: StoredSheet, sheet: Sheet): StoredSheet {
  return sheet === stored.sheet ? stored : { ...stored, sheet };
}
