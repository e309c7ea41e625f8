import type { Facts } from '../../model/facts';
import { found } from '../../model/refusal';
import type { Event } from '../../model/row-types';
import { secretSlugFor } from '../../model/slug';
import type { Transaction } from '../../model/transaction';

/**
 * Runs after every organizer's write, undo included. Anybody may know a listed event's link, so unlisting ends it.
 * The change is not journaled, which keeps an undo from bringing the old link back.
 */
export async function renewLink(transaction: Transaction, before: Event): Promise<void> {
  const after = await transaction.reader.event();
  if (before.listed && !after.listed)
    await transaction.unjournaled.updateEvent({ slug: secretSlugFor(transaction, after.name) });
}

/** The event, for someone who asked for it by a link that may have ended since. */
export function atLink(facts: Facts, slug: string | undefined): Facts {
  return found(facts.event.slug === slug ? facts : undefined, 'event');
}
