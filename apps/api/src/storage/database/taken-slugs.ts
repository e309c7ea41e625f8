import type { EntityManager } from 'typeorm';
import { EventEntity } from '../entities/event-tables';
import { PrivacyRecords } from './privacy-records';

/** The slugs that no new event may have. Posters and pages that still hold an ended link must not open another event. */
export async function takenSlugs(privacy: PrivacyRecords, manager: EntityManager): Promise<Set<string>> {
  const events = await manager.find(EventEntity, { select: { id: true, slug: true } });
  const ended = (await privacy.all(manager)).flatMap(({ endedSlugs }) => endedSlugs);
  return new Set([...events.map(({ slug }) => slug), ...ended]);
}
