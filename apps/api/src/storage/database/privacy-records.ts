import type { EntityManager } from 'typeorm';
import { PrivacyRecordEntity, type PrivacyRecord } from '../entities/privacy-record';

/** Where a console keeps its privacy records. They are changed within a write, as its last step. */
export abstract class PrivacyRecords {
  abstract all(manager: EntityManager): Promise<PrivacyRecord[]>;
  protected abstract save(manager: EntityManager, record: PrivacyRecord): Promise<void>;

  async of(manager: EntityManager, id: string): Promise<PrivacyRecord> {
    const record = (await this.all(manager)).find((each) => each.id === id);
    return (
      record ?? {
        id,
        erasedAt: null,
        deleted: false,
        slug: null,
        endedSlugs: [],
        tableCodes: {},
        removedOrganizerIds: [],
        lastOrganizerIds: null,
      }
    );
  }

  async change(
    manager: EntityManager,
    eventId: string,
    change: (record: PrivacyRecord) => Partial<PrivacyRecord>,
  ): Promise<void> {
    const record = await this.of(manager, eventId);
    const changed = { ...record, ...change(record) };
    if (JSON.stringify(changed) !== JSON.stringify(record)) await this.save(manager, changed);
  }
}

/** For PostgreSQL, where every server must find them. */
export class PrivacyTable extends PrivacyRecords {
  all(manager: EntityManager): Promise<PrivacyRecord[]> {
    return manager.find(PrivacyRecordEntity);
  }

  protected async save(manager: EntityManager, record: PrivacyRecord): Promise<void> {
    await manager.upsert(PrivacyRecordEntity, record, ['id']);
  }
}
