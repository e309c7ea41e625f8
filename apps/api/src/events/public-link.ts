import type { Facts } from '../database/facts';
import type { Transaction } from '../database/transaction';
import { found } from '../refusal';
import type { Event } from './event.entity';
import { secretSlugFor } from './slug';

/**
 * Runs after every organizer's write, undo included. Anybody may know a listed event's link, so unlisting ends it.
 * The change is not journaled, which keeps an undo from bringing the old link back.
 */
export async function renewLink(transaction: Transaction, before: Event, after: Event): Promise<void> {
  if (before.listed && !after.listed)
    await transaction.unjournaled.updateEvent({ slug: secretSlugFor(after.name) });
}

/** The event, for someone who asked for it by a link that may have ended since. */
export function atLink(facts: Facts, slug: string | undefined): Facts {
  return found(facts.event.slug === slug ? facts : undefined, 'event');
}
