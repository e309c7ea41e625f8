import type { EntityManager } from 'typeorm';
import type { Facts } from '../database/facts';
import type { Transaction } from '../database/transaction';
import type { PrivacyRecords } from '../privacy/privacy-records';
import { found } from '../refusal';
import { Event } from './event.entity';
import { secretSlugFor } from './slug';

/**
 * Runs after every organizer's write, undo included. Anybody may know a listed event's link, so unlisting ends it.
 * The change is not journaled, which keeps an undo from bringing the old link back.
 */
export async function renewLink(transaction: Transaction, before: Event, after: Event): Promise<void> {
  if (before.listed && !after.listed)
    await transaction.unjournaled.updateEvent({ slug: secretSlugFor(after.name) });
}

/** The slugs that no new event may have. Posters and pages that still hold an ended link must not open another event. */
export async function takenSlugs(privacy: PrivacyRecords, manager: EntityManager): Promise<Set<string>> {
  const events = await manager.find(Event, { select: { id: true, slug: true } });
  const ended = (await privacy.all(manager)).flatMap(({ endedSlugs }) => endedSlugs);
  return new Set([...events.map(({ slug }) => slug), ...ended]);
}

/** The event, for someone who asked for it by a link that may have ended since. */
export function atLink(facts: Facts, slug: string | undefined): Facts {
  return found(facts.event.slug === slug ? facts : undefined, 'event');
}
