// Reading and writing a season's own rows, within a read or a write that the caller has begun.
import { SEASON_LIMITS, type NewSeason } from '@plunge/contracts';
import { found, Refusal, secretSlugFor, type SeasonViewer } from '@plunge/event';
import { msg } from '@plunge/i18n';
import { isRehearsal } from '@plunge/tournament';
import type { EntityManager } from 'typeorm';
import { newId } from '../../new-id';
import { realSources } from '../../sources';
import { findOwner, stillOrganizer } from '../database/owner';
import { MembershipEntity } from '../entities/event-tables';
import { OrganizerEntity } from '../entities/organizer';
import { SeasonEntity, SeasonEventEntity, type Season, type SeasonEventRow } from '../entities/season';

const SCHOOL_TEAMS = 3;

export async function ownerOf(manager: EntityManager, { ownerId }: Season): Promise<string | undefined> {
  return (await manager.existsBy(OrganizerEntity, { id: ownerId }))
    ? ownerId
    : (await findOwner(manager))?.id;
}

export async function eventsOrganizedBy(manager: EntityManager, organizerId: string): Promise<Set<string>> {
  return new Set((await manager.findBy(MembershipEntity, { organizerId })).map(({ eventId }) => eventId));
}

export interface SeasonRows {
  season: Season;
  rows: SeasonEventRow[];
}

/** A season, for its owner or for an organizer of one of its events. */
export async function readableSeason(
  manager: EntityManager,
  organizerId: string,
  seasonId: string,
): Promise<SeasonRows & { viewer: SeasonViewer }> {
  const season = found(await manager.findOneBy(SeasonEntity, { id: seasonId }), 'season');
  const rows = await manager.findBy(SeasonEventEntity, { seasonId });
  const eventIds = await eventsOrganizedBy(manager, organizerId);
  const isOwner = (await ownerOf(manager, season)) === organizerId;
  if (!isOwner && !rows.some(({ eventId }) => eventIds.has(eventId)))
    throw new Refusal('forbidden', msg('season-desk.fault.notYours'));
  return { season, rows, viewer: { isOwner, eventIds } };
}

/** A season, for its owner alone. */
export async function ownSeason(
  manager: EntityManager,
  organizerId: string,
  seasonId: string,
): Promise<SeasonRows> {
  const { viewer, ...own } = await readableSeason(manager, organizerId, seasonId);
  if (!viewer.isOwner) throw new Refusal('forbidden', msg('season-desk.fault.ownerOnly'));
  return own;
}

export async function insertSeason(
  manager: EntityManager,
  organizerId: string,
  { name, eventIds, bestEvents = null, schoolTeams = SCHOOL_TEAMS, rankTop = null }: NewSeason,
): Promise<Season> {
  await stillOrganizer(manager, organizerId);
  const sources = realSources();
  const season = {
    ...{ id: newId(), slug: secretSlugFor(sources, name), ownerId: organizerId, createdAt: sources.now },
    ...{ name, bestEvents, schoolTeams, rankTop },
  };
  await manager.insert(SeasonEntity, season);
  await insertSeasonEvents(manager, organizerId, season.id, eventIds);
  return season;
}

/** It checks that the events are the organizer's, but not whose the season is. One that is there already stays as it is. */
export async function insertSeasonEvents(
  manager: EntityManager,
  organizerId: string,
  seasonId: string,
  eventIds: readonly string[],
): Promise<void> {
  const theirs = await eventsOrganizedBy(manager, organizerId);
  if (!eventIds.every((eventId) => theirs.has(eventId)))
    throw new Refusal('forbidden', msg('season-desk.fault.notYourEvent'), ['eventIds']);
  if (eventIds.some(isRehearsal))
    throw new Refusal('conflict', msg('season-desk.fault.rehearsal'), ['eventIds']);
  const held = new Set((await manager.findBy(SeasonEventEntity, { seasonId })).map(({ eventId }) => eventId));
  const added = [...new Set(eventIds)].filter((eventId) => !held.has(eventId));
  if (held.size + added.length > SEASON_LIMITS.events)
    throw new Refusal('conflict', msg('season-desk.fault.tooManyEvents', { limit: SEASON_LIMITS.events }));
  for (const eventId of added)
    await manager.insert(SeasonEventEntity, { id: newId(), seasonId, eventId, marks: {} });
}
