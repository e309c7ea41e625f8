import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import type { Backup, BackupContents, BackupList } from '@plunge/contracts';
import { filter, startWith } from 'rxjs';
import { allOf, dated, messageOf, msg, type Message } from '@plunge/i18n';
import { injectTranslator } from '../../ui/language';
import { request, urlOf } from '../../connection/http';
import { ServerConnection } from '../../connection/server-connection';
import { Session } from '../state/session';
import { Attempt } from '../controls/attempt';
import { ConfirmButton } from '../controls/confirm-button';
import { FileButton } from '../controls/file-button';
import { Modal } from '../controls/modal';
import { Refusal } from '../controls/refusal';
import { withinLimit } from '../controls/within-limit';
import { SecondFolderCard } from '../starter/second-folder-card';

const SLOW = { timeoutMs: 10 * 60_000 };

@Component({
  selector: 'pc-backups-screen',
  imports: [ConfirmButton, FileButton, Modal, Refusal, SecondFolderCard],
  templateUrl: './backups-screen.html',
  styles: `
    li + li {
      padding-top: 0.5rem;
      border-top: 1px solid var(--line);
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
  protected readonly restored = signal(false);
  protected readonly working = new Attempt();
  protected readonly confirming = new Attempt();

  protected readonly allOf = allOf;
  protected readonly when = (at: number): Message => dated(at, { dateStyle: 'medium', timeStyle: 'medium' });

  constructor() {
    inject(ServerConnection)
      .opened$.pipe(
        startWith(null),
        filter(() => !this.list()),
        takeUntilDestroyed(),
      )
      .subscribe(() => this.reload());
  }

  protected fileOf({ name }: Backup): string {
    return urlOf('GET backups/{name}/file', { name });
  }

  protected failureOf(list: BackupList): Message {
    return messageOf({ ...list, failure: list.failure ?? '' }, 'failure');
  }

  protected summaryOf({ reason, bytes }: Backup): Message {
    const megabytes = Math.max(0.1, bytes / 2 ** 20).toFixed(1);
    return msg('backups.summary', { reason: msg(`backups.reason.${reason}`), megabytes });
  }

  protected download(): void {
    void this.working.run(async () => {
      const backup = await request('POST backups', SLOW);
      Object.assign(document.createElement('a'), {
        href: this.fileOf(backup),
        download: backup.name,
      }).click();
      await this.load();
    });
  }

  /** Says what a backup holds, and asks before restoring it. */
  protected offer(source: Backup | File): void {
    this.restored.set(false);
    this.confirming.failure.set(undefined);
    void this.working.run(async () => {
      const backup =
        source instanceof File
          ? await request('POST backups/uploads', { body: withinLimit(source, 500), ...SLOW })
          : source;
      await this.load();
      this.restoring.set({
        ...backup,
        ...(await request('GET backups/{name}', { name: backup.name, ...SLOW })),
      });
    });
  }

  protected async restore({ name }: Backup): Promise<void> {
    if (!(await this.confirming.run(() => request('POST backups/{name}/restore', { name, ...SLOW })))) return;
    this.restoring.set(undefined);
    this.restored.set(true);
    this.session.check();
    await this.working.run(() => this.load());
  }

  protected askToDelete(backups: Backup[]): void {
    this.confirming.failure.set(undefined);
    this.deleting.set(backups);
  }

  protected async remove(backups: readonly Backup[]): Promise<void> {
    await this.confirming.run(async () => {
      for (const { name } of backups) await request('DELETE backups/{name}', { name });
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
