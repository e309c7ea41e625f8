import type { Message } from '@plunge/i18n';
import type { Facts } from '../../model/facts';

/** A rule that every organizer's write must keep. It gives a sentence for the organizer if the write breaks it. */
export type Invariant = (before: Facts, after: Facts) => Message | undefined;

/** A rule about one state of the event. `faultsOf` gives a sentence for each fault, under a key that identifies the fault. */
export function noNewFault(faultsOf: (facts: Facts) => ReadonlyMap<string, Message>): Invariant {
  return (before, after) => {
    const faults = faultsOf(after);
    if (faults.size === 0) return undefined;
    // An event from an older release may already have a fault, and must not get stuck on it.
    const earlier = faultsOf(before);
    return [...faults].find(([key]) => !earlier.has(key))?.[1];
  };
}
