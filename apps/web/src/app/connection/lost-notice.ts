import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { injectTranslator } from '../ui/language';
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
          @let words = t.parts('connection.offline');
          {{ words[0] }}<strong>{{ words[1] }}</strong
          >{{ words[2] }}
        }
      </span>
      @if (age(); as age) {
        {{ age }}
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
  protected readonly t = injectTranslator();
  private readonly server = inject(ServerConnection);
  private readonly time = inject(ServerTime);
  private readonly freshAt = inject(SnapshotCache).currentAt;

  protected readonly lost = computed(() => this.server.state() === 'lost');
  protected readonly age = computed(() => {
    const freshAt = this.freshAt();
    if (!this.lost() || freshAt === undefined) return undefined;
    const seconds = Math.max(1, Math.round((this.time.now() - freshAt) / 1000));
    if (seconds < 60) return this.t('connection.ageSeconds', { count: seconds });
    return seconds < 7200
      ? this.t('connection.ageMinutes', { count: Math.floor(seconds / 60) })
      : this.t('connection.ageHours', { count: Math.floor(seconds / 3600) });
  });
}
