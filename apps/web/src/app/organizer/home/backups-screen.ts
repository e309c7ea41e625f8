import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import type { Backup, BackupContents, BackupList } from '@plunge/contracts';
import { filter, startWith } from 'rxjs';
import { allOf, messageOf, msg, type Message } from '@plunge/i18n';
import { injectTranslator } from '../../ui/language';
import { request } from '../../connection/http';
import { ServerConnection } from '../../connection/server-connection';
import { Session } from '../state/session';
import { Attempt } from '../controls/attempt';
import { ConfirmButton } from '../controls/confirm-button';
import { FileButton } from '../controls/file-button';
import { Modal } from '../controls/modal';
import { Refusal } from '../controls/refusal';
import { SecondFolderCard } from '../starter/second-folder-card';
import { BackupRows, fileOf, whenMade } from './backup-rows';

/** A backup of many years' events may come over a school's slow connection. */
const SLOW = { timeoutMs: 2 * 60 * 60_000 };

@Component({
  selector: 'pc-backups-screen',
  imports: [BackupRows, ConfirmButton, FileButton, Modal, Refusal, SecondFolderCard],
  templateUrl: './backups-screen.html',
  styles: `
    .count {
      margin-left: 0.5rem;
      white-space: nowrap;
    }
    details pc-backup-rows {
      margin-top: 0.5rem;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class BackupsScreen {
  protected readonly t = injectTranslator();
  protected readonly session = inject(Session);
  protected readonly list = signal<BackupList | undefined>(undefined);
  protected readonly restoring = signal<(Backup & BackupContents) | undefined>(undefined);
  protected readonly deleting = signal<Backup[] | undefined>(undefined);
  protected readonly restored = signal<Backup | undefined>(undefined);
  protected readonly working = new Attempt();
  protected readonly confirming = new Attempt();

  protected readonly whole = computed(() => this.list()?.backups.filter(({ eventId }) => !eventId) ?? []);
  /** The event that was saved last comes first. */
  protected readonly saves = computed(() => {
    const all = this.list()?.backups.filter(({ eventId }) => eventId) ?? [];
    const names = new Map(all.map(({ eventId, eventName }) => [eventId, eventName]));
    return [...names].map(([id, name]) => ({
      id,
      name,
      backups: all.filter(({ eventId }) => eventId === id),
    }));
  });

  protected readonly allOf = allOf;

  constructor() {
    inject(ServerConnection)
      .opened$.pipe(
        startWith(null),
        filter(() => !this.list()),
        takeUntilDestroyed(),
      )
      .subscribe(() => this.reload());
  }

  protected failureOf(list: BackupList): Message {
    return messageOf({ ...list, failure: list.failure ?? '' }, 'failure');
  }

  protected effectOf({ eventId, reason, at }: Backup): Message {
    if (!eventId) return msg('backups.restoreEffect');
    return reason === 'upload'
      ? msg('backups.restoreUploadedEffect')
      : msg('backups.restoreEventEffect', { when: whenMade(at) });
  }

  protected download(): void {
    void this.working.run(async () => {
      const backup = await request('POST backups', SLOW);
      Object.assign(document.createElement('a'), {
        href: fileOf(backup),
        download: backup.name,
      }).click();
      await this.load();
    });
  }

  /** Says what a backup holds, and asks before restoring it. */
  protected offer(source: Backup | File): void {
    this.restored.set(undefined);
    this.confirming.failure.set(undefined);
    void this.working.run(async () => {
      const backup =
        source instanceof File ? await request('POST backups/uploads', { body: source, ...SLOW }) : source;
      await this.load();
      this.restoring.set({
        ...backup,
        ...(await request('GET backups/{name}', { name: backup.name, ...SLOW })),
      });
    });
  }

  protected async restore(backup: Backup): Promise<void> {
    const { name } = backup;
    if (!(await this.confirming.run(() => request('POST backups/{name}/restore', { name, ...SLOW })))) return;
    this.restoring.set(undefined);
    this.restored.set(backup);
    this.session.check();
    await this.working.run(() => this.load());
  }

  protected askToDelete(backups: Backup[]): void {
    this.confirming.failure.set(undefined);
    this.deleting.set(backups);
  }

  protected async remove(backups: readonly Backup[]): Promise<void> {
    await this.confirming.run(async () => {
      for (const { name } of backups) await request('DELETE backups/{name}', { name, ...SLOW });
      this.deleting.set(undefined);
    });
    await this.working.run(() => this.load());
  }

  protected reload(): void {
    void this.working.run(() => this.load());
  }

  private async load(): Promise<void> {
    this.list.set(await request('GET backups'));
  }
}
