import { Injectable } from '@nestjs/common';
import type { Erasure, ErasurePreview } from '@plunge/contracts';
import { Refusal, type Actor, type Event } from '@plunge/event';
import { msg } from '@plunge/i18n';
import { isRehearsal } from '@plunge/tournament';
import { Database } from '../database/database';
import { loadEvent } from '../database/load-facts';
import { findOwner } from '../database/owner';
import { giveCodesBack } from '../event-files/moving-codes';
import { eraseNames, namesFound, previewErasure, surveyEvent, type Surveyed } from '../privacy/erase-names';
import { BackupStore } from './backup-store';

function checkDeletable({ id, archived }: Event): void {
  if (!archived && !isRehearsal(id)) throw new Refusal('conflict', msg('server.archiveFirst'));
}

/** The backups come first, so if anything fails the event still has its names, and the organizer can try again. */
@Injectable()
export class ErasureService {
  constructor(
    private readonly database: Database,
    private readonly backupStore: BackupStore,
  ) {}

  preview(eventId: string): Promise<ErasurePreview> {
    return previewErasure(this.database, eventId);
  }

  erase(by: Actor, keep: readonly string[]): Promise<Erasure> {
    const kept = new Set(keep);
    return this.backupStore.withLock(async () => {
      const { surveyed, erasedAt, lost } = await this.purgeBackups(by.eventId, false, kept);
      await this.database.shred(() => eraseNames(this.database, by, surveyed, erasedAt, kept));
      return { ...namesFound(surveyed), ...(lost > 0 ? { damagedFilesDeleted: lost } : {}) };
    });
  }

  /** The backups are the first organizer's. After anybody else's deletion they keep the event, without its children. */
  remove({ eventId, organizerId }: Actor): Promise<void> {
    return this.backupStore.withLock(async () => {
      checkDeletable(await this.database.read((manager) => loadEvent(manager, eventId)));
      const deleted = (await this.database.read(findOwner))?.id === organizerId;
      const { erasedAt } = await this.purgeBackups(eventId, deleted, new Set());
      await giveCodesBack(this.database, eventId);
      await this.database.shred(() =>
        this.database.deleteEvent(eventId, (manager, event) => {
          checkDeletable(event);
          return this.database.privacy.change(manager, eventId, ({ slug }) => ({
            erasedAt,
            deleted,
            slug: event.listed ? slug : event.slug,
          }));
        }),
      );
    });
  }

  private async purgeBackups(
    eventId: string,
    deleted: boolean,
    kept: ReadonlySet<string>,
  ): Promise<{ surveyed: Surveyed; erasedAt: number; lost: number }> {
    const surveyed = await surveyEvent(this.database, eventId);
    const { event, survey } = surveyed;
    const record = await this.database.read((manager) => this.database.privacy.of(manager, eventId));
    // Later than any earlier erasure, even if the computer's clock has gone back.
    const erasedAt = Math.max(Date.now(), (event.erasedAt ?? 0) + 1, (record.erasedAt ?? 0) + 1);
    const purge = { record: { ...record, erasedAt, deleted }, present: { survey, kept } };
    return {
      surveyed,
      erasedAt,
      lost: await this.backupStore.rewriteAll([purge]),
    };
  }
}
