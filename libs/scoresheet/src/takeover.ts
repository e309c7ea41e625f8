import { receive } from './receive';
import type { Sheet } from './sheet';

/** What the desk last said about a match: the sheet that it goes by, and how much of each sheet it holds. */
export interface DeskWord {
  sheet: Sheet | null;
  lengths: Record<string, number>;
}

/** Whether the desk goes by another phone's sheet, so that this one must take no more taps. */
export function superseded(own: Sheet, { sheet, lengths }: DeskWord): boolean {
  if (!sheet) return false;
  if (sheet.id === own.id) return receive(sheet.entries, own.entries).kind === 'forked';
  // A takeover that is still on its way will win when it arrives.
  return own.generation <= sheet.generation || Object.hasOwn(lengths, own.id);
}

/**
 * A new sheet that carries on from the desk's. A phone that takes its table back carries on from its own, if that
 * has all the play that the desk's has.
 */
export function takeOver(counted: Sheet, id: string, own?: Sheet): Sheet {
  const known = new Set(own?.entries.map((entry) => entry.id));
  const source = own && counted.entries.every((entry) => known.has(entry.id)) ? own : counted;
  const generation = Math.max(counted.generation, own?.generation ?? 0) + 1;
  return { ...counted, id, generation, entries: source.entries };
}
