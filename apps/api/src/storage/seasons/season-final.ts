import type { Event } from '@plunge/event';
import type { EntityManager } from 'typeorm';
import { EventEntity, MembershipEntity, TeamEntity } from '../entities/event-tables';
import type { Season } from '../entities/season';
import { ownerOf } from './season-rows';

/** An event file could claim to be anybody's final, so only an event of the season's owner is. */
export async function finalOf(manager: EntityManager, season: Season): Promise<Event | undefined> {
  const claiming = await manager.find(EventEntity, {
    where: { finalOf: season.id },
    order: { createdAt: 'DESC' },
  });
  for (const event of claiming) {
    const organizerId = (await ownerOf(manager, season)) ?? '';
    if (await manager.existsBy(MembershipEntity, { eventId: event.id, organizerId })) return event;
  }
  return undefined;
}

/** The ids that the final's teams had where they qualified, in order. One that has withdrawn from it is left out. */
export async function qualifiedIn(manager: EntityManager, final: Event | undefined): Promise<string[]> {
  if (!final) return [];
  const select = { id: true, status: true, qualifiedAs: true } as const;
  const teams = await manager.find(TeamEntity, { select, where: { eventId: final.id } });
  return teams
    .flatMap(({ status, qualifiedAs }) => (qualifiedAs && status !== 'withdrawn' ? qualifiedAs.teamId : []))
    .sort();
}
