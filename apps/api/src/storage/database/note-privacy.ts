// What goes into the privacy records.
import { secretSlugFor, type Event, type Facts, type Journal } from '@plunge/event';
import type { EntityManager, FindOptionsWhere } from 'typeorm';
import { realSources } from '../../sources';
import { MembershipEntity, TableEntity } from '../entities/event-tables';
import { linkRecordId, organizerRecordId, seasonRecordId } from '../entities/privacy-record';
import { TokenEntity, type Token } from '../entities/token';
import { rowsWith } from '../sql/plain-sql';
import type { PrivacyRecords } from './privacy-records';
import { SqlTransaction } from './sql-rows';

function organizersIn({ changes }: Journal, kind: 'insert' | 'remove'): string[] {
  return changes.flatMap((change) =>
    change.kind === kind && change.table === 'memberships' ? String(change.row['organizerId']) : [],
  );
}

/** Runs at the end of every organizer's write, undo included, so that each ended link and removed organizer is recorded. */
export async function noteAction(
  records: PrivacyRecords,
  { manager, eventId }: SqlTransaction,
  journal: Journal,
  before: Facts,
  after: Facts,
): Promise<void> {
  const { slug, erasedAt } = after.event;
  const [joined, removed] = [organizersIn(journal, 'insert'), organizersIn(journal, 'remove')];
  const codes = after.tables.all
    .filter(({ id, code }) => (before.tables.get(id)?.code ?? code) !== code)
    .map(({ id, code }): [string, string] => [id, code]);
  const [isRelinked, isErased] = [slug !== before.event.slug, erasedAt !== before.event.erasedAt];
  if (!isRelinked && !isErased && joined.length + removed.length + codes.length === 0) return;

  await records.change(manager, eventId, (record) => ({
    erasedAt: isErased ? erasedAt : record.erasedAt,
    slug: isRelinked ? slug : record.slug,
    endedSlugs: isRelinked ? [...record.endedSlugs, before.event.slug] : record.endedSlugs,
    tableCodes: { ...record.tableCodes, ...Object.fromEntries(codes) },
    removedOrganizerIds: [...record.removedOrganizerIds.filter((id) => !joined.includes(id)), ...removed],
  }));
  // In a backup from before the code moved here, an earlier meeting's table still has it.
  const earlierIds = codes.flatMap(([id]) => after.tables.get(id)?.earlierIds ?? []);
  for (const earlier of await rowsWith(manager, TableEntity, 'id', earlierIds))
    await records.change(manager, earlier.eventId, ({ tableCodes }) => ({
      tableCodes: { ...tableCodes, [earlier.id]: earlier.code },
    }));
}

/** For an event that was erased or unlisted on another console, or by a version that kept no records. */
export function noteEvent(
  records: PrivacyRecords,
  manager: EntityManager,
  { id, erasedAt, slug, listed }: Event,
): Promise<void> {
  return records.change(manager, id, (record) => ({
    erasedAt: Math.max(erasedAt ?? 0, record.erasedAt ?? 0) || null,
    slug: record.slug ?? (listed ? null : slug),
  }));
}

/** Opening a deleted event's file restores the event on purpose, with whatever the file holds. */
export function noteReopened(
  records: PrivacyRecords,
  manager: EntityManager,
  { id, erasedAt, slug }: Event,
  organizerId: string,
): Promise<void> {
  return records.change(manager, id, (record) => ({
    deleted: false,
    erasedAt: erasedAt ?? null,
    slug: record.slug && slug,
    removedOrganizerIds: record.removedOrganizerIds.filter((removed) => removed !== organizerId),
  }));
}

/** Runs while the event still has its organizers, before it is deleted or a restore replaces it. */
export async function noteLeaving(
  records: PrivacyRecords,
  manager: EntityManager,
  eventId: string,
): Promise<void> {
  const members = await manager.findBy(MembershipEntity, { eventId });
  const lastOrganizerIds = members.map(({ organizerId }) => organizerId).sort();
  await records.change(manager, eventId, () => ({ lastOrganizerIds }));
}

export function noteRemovedOrganizer(
  records: PrivacyRecords,
  manager: EntityManager,
  organizerId: string,
): Promise<void> {
  return records.change(manager, organizerRecordId(organizerId), () => ({ deleted: true }));
}

/** A restore brings the season back, in case deleting it was a mistake, but at a link that nobody has had. */
export function noteDeletedSeason(
  records: PrivacyRecords,
  manager: EntityManager,
  seasonId: string,
): Promise<void> {
  return records.change(manager, seasonRecordId(seasonId), () => ({
    slug: secretSlugFor(realSources(), 'season'),
  }));
}

/** Ends one-time links for good, even if an older database is put in place by hand. It says how many there were. */
export async function endLinks(
  records: PrivacyRecords,
  manager: EntityManager,
  where: FindOptionsWhere<Token>,
): Promise<number> {
  const links = await manager.findBy(TokenEntity, where);
  await manager.delete(TokenEntity, where);
  for (const { hash } of links) await records.change(manager, linkRecordId(hash), () => ({ deleted: true }));
  return links.length;
}
