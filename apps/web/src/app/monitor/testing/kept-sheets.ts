import { DEFAULT_FORMAT } from '@plunge/rules';
import { firstSheet, record, type Sheet, type Tap } from '@plunge/scoresheet';
import type { KeptSheet } from '../storage/kept-sheet';

let serial = 0;

export function keptSheet(round: number, changes: Partial<Sheet> = {}): KeptSheet {
  const teams = { a: { id: 'owls', name: 'Owls' }, b: { id: 'foxes', name: 'Foxes' } };
  const match = { id: `match${round}`, round, teams, toss: 'a', format: DEFAULT_FORMAT } as const;
  const sheet = { ...firstSheet(match, `sheet${round}`), ...changes };
  return { sheet, tableId: 'table', savedAt: ++serial, left: 'a', selfScored: false };
}

export function after(kept: KeptSheet, step: 'a' | 'b' | 'submit'): KeptSheet {
  const tap: Tap = step === 'submit' ? { kind: 'submit' } : { kind: 'outcome', outcome: step };
  return {
    ...kept,
    savedAt: ++serial,
    sheet: record(kept.sheet, tap, { newId: () => `e${++serial}`, at: serial }),
  };
}
