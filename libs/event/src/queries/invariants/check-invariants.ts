import type { Facts } from '../../model/facts';
import { Refusal } from '../../model/refusal';
import type { Invariant } from './invariant';
import { oneLiveMatch } from './live-matches';
import { onceARound } from './once-a-round';
import { stageTeams } from './stage-teams';

const INVARIANTS: readonly Invariant[] = [onceARound, oneLiveMatch, stageTeams];

/** Refuses a write that breaks one of the rules that hold for every action, undo included. */
export function checkInvariants(before: Facts, after: Facts): void {
  for (const invariant of INVARIANTS) {
    const fault = invariant(before, after);
    if (fault) throw new Refusal('conflict', fault);
  }
}
