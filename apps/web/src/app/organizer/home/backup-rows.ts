import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import type { Backup } from '@plunge/contracts';
import { dated, msg, type Message } from '@plunge/i18n';
import { urlOf } from '../../connection/http';
import { injectTranslator } from '../../ui/language';

export function whenMade(at: number): Message {
  return dated(at, { dateStyle: 'medium', timeStyle: 'medium' });
}

export function fileOf({ name }: Backup): string {
  return urlOf('GET backups/{name}/file', { name });
}

@Component({
  selector: 'pc-backup-rows',
  template: `
    <ul class="plain-list stack tight">
      @for (backup of backups(); track backup.name) {
        <li class="row spread">
          <span class="grow">
            <strong>{{ t(whenMade(backup.at)) }}</strong><br />
            <span class="soft small">{{ t(summaryOf(backup)) }}</span>
          </span>
          <span class="row tight" role="group" [attr.aria-label]="t(whenMade(backup.at))">
            <a class="button quiet compact" download [href]="fileOf(backup)">{{ t('backups.download') }}</a>
            <button type="button" class="button quiet compact" (click)="restore.emit(backup)">
              {{ t('backups.restore') }}
            </button>
            <button type="button" class="button quiet compact danger" (click)="remove.emit(backup)">
              {{ t('backups.delete') }}
            </button>
          </span>
        </li>
      }
    </ul>
  `,
  styles: `
    :host {
      display: block;
    }
    li + li {
      padding-top: 0.5rem;
      border-top: 1px solid var(--line);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class BackupRows {
  readonly backups = input.required<readonly Backup[]>();
  readonly restore = output<Backup>();
  readonly remove = output<Backup>();

  protected readonly t = injectTranslator();
  protected readonly whenMade = whenMade;
  protected readonly fileOf = fileOf;

  protected summaryOf({ reason, bytes }: Backup): Message {
    const megabytes = Math.max(0.1, bytes / 2 ** 20).toFixed(1);
    return msg('backups.summary', { reason: msg(`backups.reason.${reason}`), megabytes });
  }
}
