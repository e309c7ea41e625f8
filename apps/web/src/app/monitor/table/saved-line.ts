import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { ServerConnection } from '../../connection/server-connection';
import { injectTranslator } from '../../ui/language';
import { SheetStore } from '../storage/sheet-store';
import { Scorer } from './scorer';
import type { TableConnection } from './table-connection';
import { Tables } from './tables';

/** Where the scores of all this phone's tables are. It changes at every tap, so a screen reader is not told each time. */
@Component({
  selector: 'pc-saved-line',
  template: `{{ words() }}`,
  host: { class: 'soft', '[class.received]': 'received() && !offline()' },
  styles: `
    :host {
      display: block;
      padding-top: 0.15rem;
      font-size: 0.8rem;
      text-align: center;
    }
    :host::before {
      content: '';
      display: inline-block;
      width: 0.6rem;
      height: 0.6rem;
      margin-right: 0.35rem;
      border: 2px solid currentcolor;
      border-radius: 50%;
    }
    :host(.received)::before {
      border-color: var(--good);
      background: var(--good);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SavedLine {
  protected readonly t = injectTranslator();
  readonly table = input.required<TableConnection>();

  private readonly sheetStore = inject(SheetStore);
  private readonly scorer = inject(Scorer);
  private readonly server = inject(ServerConnection);
  private readonly tables = inject(Tables);
  private readonly others = computed(() =>
    this.tables.unsent(this.table()).filter((connection) => connection !== this.table()),
  );
  protected readonly offline = computed(() => this.server.state() === 'lost');
  protected readonly received = computed(
    () => this.table().undelivered().length + this.others().length === 0,
  );
  protected readonly words = computed(() => {
    if (!this.received()) {
      if (this.sheetStore.failing()) return this.t('monitor.onlyHere');
      if (this.others().length > 0) {
        const numbers = this.tables.unsent(this.table()).map((connection) => connection.number());
        return this.t('monitor.unsent', {
          offline: this.offline(),
          count: numbers.length,
          tables: numbers.sort((a, b) => a - b),
        });
      }
      return this.offline() ? this.t('monitor.savedOffline') : this.t('monitor.saved');
    }
    if (!this.offline()) return this.t('monitor.received');
    const { lastRound, spare } = this.table().view() ?? {};
    return this.scorer.current()?.finished && !lastRound && !spare
      ? this.t('monitor.joinForNext')
      : this.t('monitor.hasLastTap');
  });
}
