// What every write keeps true of schools' links.
import { LIMITS } from '@plunge/contracts';
import { Refusal, type Facts, type School } from '@plunge/event';
import { msg } from '@plunge/i18n';
import type { EntityManager } from 'typeorm';
import { linkRecordId } from '../entities/privacy-record';
import { SchoolLinkEntity, type StoredLink } from '../entities/school-link';
import type { PrivacyRecords } from './privacy-records';
import type { SqlTransaction } from './sql-rows';

/** Whoever holds a school's link. */
export type Coach = Omit<StoredLink, 'writes'>;

export function wrongLink(): Refusal {
  return new Refusal('wrong-link', msg('coach-links.wrongLink'));
}

/** Counts a coach's write, and gives the school. The link may have been ended since the guard let it in. */
export async function countWrite(transaction: SqlTransaction, { hash, schoolId }: Coach): Promise<School> {
  const link = await transaction.manager.findOneBy(SchoolLinkEntity, { hash });
  const school = await transaction.find('schools', schoolId);
  if (!link || !school) throw wrongLink();
  // History keeps every write, so without this a link could fill the disk by changing one team back and forth.
  if (link.writes >= LIMITS.coachWrites)
    throw new Refusal('conflict', msg('coach-links.wornOut', { limit: LIMITS.coachWrites }));
  await transaction.manager.update(SchoolLinkEntity, { hash }, { writes: link.writes + 1 });
  return school;
}

/** Ends them for good, even if an older database is put in place by hand. */
export async function endSchoolLinks(
  records: PrivacyRecords,
  manager: EntityManager,
  links: readonly StoredLink[],
): Promise<void> {
  for (const { hash } of links) {
    await manager.delete(SchoolLinkEntity, { hash });
    await records.change(manager, linkRecordId(hash), () => ({ deleted: true }));
  }
}

/** However a school goes, by an undo too, its link does not come back with it. */
export async function endLinksOfRemoved(
  records: PrivacyRecords,
  { manager, eventId }: SqlTransaction,
  before: Facts,
  after: Facts,
): Promise<void> {
  if (before.schools.all.every(({ id }) => after.schools.get(id))) return;
  const links = await manager.findBy(SchoolLinkEntity, { eventId });
  await endSchoolLinks(
    records,
    manager,
    links.filter(({ schoolId }) => !after.schools.get(schoolId)),
  );
}
