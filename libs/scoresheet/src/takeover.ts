import { filledFrom } from './private-ratings';
import { aboutRatings } from './ratings';
import { compareEntries } from './compare-entries';
import { withSecret, type Sheet } from './sheet';

/** What the desk last said about a match: the sheet that it goes by, and those that the organizer has ruled on. */
export interface DeskDecision {
  sheet: Sheet | null;
  ruledOn?: readonly string[];
}

/** Whether the desk goes by another phone's sheet, so that this one must take no more taps. */
export function superseded(own: Sheet, { sheet, ruledOn = [] }: DeskDecision): boolean {
  if (!sheet) return false;
  if (sheet.id === own.id) return compareEntries(sheet.entries, own.entries).kind === 'forked';
  // A takeover that does not count yet is on its way, or waits for the organizer.
  return own.generation <= sheet.generation || ruledOn.includes(own.id);
}

/** Whether a sheet has play that another lacks. */
export function hasMorePlay(sheet: Sheet, other: Sheet): boolean {
  const known = new Set(other.entries.map(({ id }) => id));
  return sheet.entries.some((entry) => !aboutRatings(entry) && !known.has(entry.id));
}

/**
 * A new sheet that carries on from the desk's list or from the phone's own. Unless the monitor chooses, it is the
 * phone's own if that has all the play that the desk's has. The new sheet has no secret yet.
 */
export function takeOver(counted: Sheet, id: string, own?: Sheet, list?: 'own' | 'desk'): Sheet {
  const source = own && (list ? list === 'own' : !hasMorePlay(counted, own)) ? own : counted;
  const generation = Math.max(counted.generation, own?.generation ?? 0) + 1;
  const entries = filledFrom(source.entries, own?.entries ?? []);
  return withSecret({ ...counted, id, generation, entries }, undefined);
}
