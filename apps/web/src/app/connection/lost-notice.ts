import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { counted } from '../ui/wording';
import { SnapshotCache } from './snapshot-cache';
import { ServerTime } from './server-time';
import { ServerConnection } from './server-connection';

/** Says that a public screen has lost the server, and how old what it shows is. */
@Component({
  selector: 'pc-lost-notice',
  template: `
    <p [class]="lost() ? 'notice warn' : ''">
      <span role="status">
        @if (lost()) {
          <strong>Offline.</strong> Trying again by itself.
        }
      </span>
      @if (age(); as age) {
        This is how things stood {{ age }} ago.
      }
    </p>
  `,
  styles: `
    :host {
      position: sticky;
      bottom: 0;
      display: block;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LostNotice {
  private readonly server = inject(ServerConnection);
  private readonly time = inject(ServerTime);
  private readonly freshAt = inject(SnapshotCache).currentAt;

  protected readonly lost = computed(() => this.server.state() === 'lost');
  protected readonly age = computed(() => {
    const freshAt = this.freshAt();
    if (!this.lost() || freshAt === undefined) return undefined;
    const seconds = Math.max(1, Math.round((this.time.now() - freshAt) / 1000));
    if (seconds < 60) return counted(seconds, 'second');
    return seconds < 7200
      ? counted(Math.floor(seconds / 60), 'minute')
      : counted(Math.floor(seconds / 3600), 'hour');
  });
}
