import { DEFAULT_FORMAT, type MatchFormat, type Outcome, type Rulings, type Side } from '@plunge/rules';
import { firstSheet, type Fact, type Sheet } from '../sheet';
import { record, type Tap } from '../taps';

let serial = 0;
export const newId = () => `e${++serial}`;

export const UNDO: Tap = { kind: 'undo' };
export const SUBMIT: Tap = { kind: 'submit' };
export const trick = (team: Side): Tap => ({ kind: 'move', move: { type: 'trick', team } });

export function formatWith(rulings: Partial<Rulings>, rest: Partial<MatchFormat> = {}): MatchFormat {
  return { ...DEFAULT_FORMAT, rulings: { ...DEFAULT_FORMAT.rulings, ...rulings }, ...rest };
}

export function blankSheet(changes: Partial<Sheet> = {}): Sheet {
  const teams = { a: { id: 'owls', name: 'Owls' }, b: { id: 'foxes', name: 'Foxes' } };
  return {
    ...firstSheet({ id: 'match', round: 1, teams, toss: 'b', format: DEFAULT_FORMAT }, 'first'),
    ...changes,
  };
}

/** A bare outcome stands for the tap that records it. */
export type Step = Tap | Outcome;

/** Every tap is made at the same instant, which is the hardest case for undo. */
export function tappedAt(clock: number | undefined, sheet: Sheet, ...steps: Step[]): Sheet {
  return steps.reduce<Sheet>(
    (so, step) =>
      record(so, typeof step === 'string' ? { kind: 'outcome', outcome: step } : step, {
        newId,
        at: 1000,
        clock,
      }),
    sheet,
  );
}

export const tapped = (sheet: Sheet, ...steps: Step[]) => tappedAt(undefined, sheet, ...steps);

/** Appends entries that no screen would offer. */
export function forged(sheet: Sheet, ...facts: Fact[]): Sheet {
  return {
    ...sheet,
    entries: [...sheet.entries, ...facts.map((fact) => ({ ...fact, id: newId(), at: 5000 + serial }))],
  };
}
