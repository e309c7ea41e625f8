import { Injectable } from '@nestjs/common';
import type { Erasure, ErasurePreview } from '@plunge/contracts';
import { Refusal, type Actor, type Event } from '@plunge/event';
import { msg } from '@plunge/i18n';
import { isRehearsal } from '@plunge/tournament';
import { Database } from '../database/database';
import { loadEvent } from '../database/load-facts';
import { findOwner } from '../database/owner';
import type { Tables } from '../privacy/declared-values';
import { eraseNames, loadTables, previewErasure } from '../privacy/erase-names';
import { surveyOf } from '../privacy/survey';
import { BackupStore } from './backup-store';
import { purgeFile } from './purge-file';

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

  async preview(eventId: string): Promise<ErasurePreview> {
    return previewErasure(await this.database.read((manager) => loadTables(manager, eventId)));
  }

  erase(by: Actor, keep: readonly string[]): Promise<Erasure> {
    const kept = new Set(keep);
    return this.backupStore.withLock(async () => {
      const { tables, erasedAt, lost } = await this.purgeBackups(by.eventId, false, kept);
      await this.database.act(by, (transaction) => {
        transaction.note(msg('server.erased'), {
          undoable: false,
        });
        return eraseNames(transaction, erasedAt, kept);
      });
      await this.database.shred();
      const { names, teamsToRename } = previewErasure(tables);
      return { names, teamsToRename, ...(lost > 0 ? { damagedFilesDeleted: lost } : {}) };
    });
  }

  /** The backups are the first organizer's. After anybody else's deletion they keep the event, without its children. */
  remove({ eventId, organizerId }: Actor): Promise<void> {
    return this.backupStore.withLock(async () => {
      checkDeletable((await this.database.facts(eventId)).event);
      const deleted = (await this.database.read(findOwner))?.id === organizerId;
      const { erasedAt } = await this.purgeBackups(eventId, deleted, new Set());
      await this.database.deleteEvent(eventId, (manager, event) => {
        checkDeletable(event);
        return this.database.privacy.change(manager, eventId, ({ slug }) => ({
          erasedAt,
          deleted,
          slug: event.listed ? slug : event.slug,
        }));
      });
      await this.database.shred();
    });
  }

  private async purgeBackups(
    eventId: string,
    deleted: boolean,
    kept: ReadonlySet<string>,
  ): Promise<{ tables: Tables; erasedAt: number; lost: number }> {
    const { event, tables, record } = await this.database.read(async (manager) => ({
      event: await loadEvent(manager, eventId),
      tables: await loadTables(manager, eventId),
      record: await this.database.privacy.of(manager, eventId),
    }));
    // Later than any earlier erasure, even if the computer's clock has gone back.
    const erasedAt = Math.max(Date.now(), (event.erasedAt ?? 0) + 1, (record.erasedAt ?? 0) + 1);
    const purge = { record: { ...record, erasedAt, deleted }, present: { survey: surveyOf(tables), kept } };
    return { tables, erasedAt, lost: await this.backupStore.rewriteAll((file) => purgeFile(file, [purge])) };
  }
}
