import { DEFAULT_FORMAT } from '@plunge/rules';
import { firstSheet, record, type Sheet, type Tap } from '@plunge/scoresheet';
import type { StoredSheet } from '../storage/stored-sheet';

let serial = 0;

export function storedSheet(round: number, changes: Partial<Sheet> = {}): StoredSheet {
  const teams = { a: { id: 'owls', name: 'Owls' }, b: { id: 'foxes', name: 'Foxes' } };
  const match = { id: `match${round}`, round, teams, toss: 'a', format: DEFAULT_FORMAT } as const;
  const sheet = { ...firstSheet(match, `sheet${round}`), ...changes };
  return { sheet, tableId: 'table', savedAt: ++serial, left: 'a', selfScored: false };
}

export function after(stored: StoredSheet, step: 'a' | 'b' | 'submit'): StoredSheet {
  const tap: Tap = step === 'submit' ? { kind: 'submit' } : { kind: 'outcome', outcome: step };
  return {
    ...stored,
    savedAt: ++serial,
    sheet: record(stored.sheet, tap, { newId: () => `e${++serial}`, at: serial }),
  };
}
