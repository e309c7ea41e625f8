import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  signal,
  ViewEncapsulation,
} from '@angular/core';
import { ignoreDoubleTaps } from '../scoring/double-taps';
import { keepScreenOn } from '../ui/keep-screen-on';
import { injectTranslator } from '../ui/language';
import { readFragment, type Destination } from './address/fragment';
import { PageCache } from './address/page-cache';
import { KEEP_STYLES } from './keep-styles';
import { MovedScreen } from './moved-screen';
import { PracticeScreen } from './training/practice-screen';
import { loadedOrLate } from './storage/loaded-or-late';
import { SheetStore } from './storage/sheet-store';
import { Scorer } from './table/scorer';
import { TableScreen } from './table/table-screen';
import { Tables } from './table/tables';
import { WelcomeScreen } from './welcome-screen';

/** `/m#code`: the one address of a monitor's phone, with all that scoring needs loaded at once so that it works offline. */
@Component({
  selector: 'pc-monitor-page',
  imports: [MovedScreen, PracticeScreen, TableScreen, WelcomeScreen],
  template: `
    @switch (showing()) {
      @case ('table') {
        @for (table of tableShown(); track table) {
          <pc-table-screen [table]="table" />
        }
      }
      @case ('practice') {
        <pc-practice-screen
          [exit]="'/m#' + (scorer.table()?.code ?? '')"
          [exitWords]="t('monitor.toMyTable')"
        />
      }
      @case ('moved') {
        <pc-moved-screen />
      }
      @case ('welcome') {
        <pc-welcome-screen />
      }
      @default {
        <p class="opening">{{ t('monitor.opening') }}</p>
      }
    }
  `,
  styleUrl: './monitor.css',
  encapsulation: ViewEncapsulation.None,
  host: {
    '(window:hashchange)': 'follow()',
    '(window:storage)': 'sheetStore.catchUp()',
    '(document:visibilitychange)': 'wake()',
  },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MonitorPage {
  protected readonly t = injectTranslator();
  protected readonly sheetStore = inject(SheetStore);
  protected readonly scorer = inject(Scorer);
  private readonly tables = inject(Tables);

  protected readonly showing = signal<Destination['kind'] | undefined>(undefined);
  protected readonly tableShown = computed(() => [this.scorer.table() ?? []].flat());

  constructor() {
    inject(PageCache);
    ignoreDoubleTaps();
    void loadedOrLate(Promise.all([this.sheetStore.load(), this.tables.load()])).then(() => {
      this.follow();
      this.tables.resume();
    });
    keepScreenOn();

    effect(() => {
      const number = this.showing() === 'table' && this.scorer.table()?.view()?.table.number;
      document.title = `${number ? this.t('common.table', { number }) : this.t('monitor.title')} · Plunge Console`;
    });
  }

  protected follow(): void {
    const destination = readFragment(location.hash);
    if (destination.kind === 'table') {
      for (const stored of destination.carried) this.sheetStore.adopt(stored);
      for (const code of [...destination.others, destination.code])
        this.tables.open(code).address.carriedFrom ??= destination.from;
      if (destination.from || destination.carried.length + destination.others.length > 0)
        history.replaceState(null, '', `/m#${destination.code}`);
      this.scorer.table.set(this.tables.open(destination.code));
    }
    this.showing.set(destination.kind);
  }

  /** A background tab is frozen, so it misses the storage events of other tabs. */
  protected wake(): void {
    if (!document.hidden) void this.sheetStore.load();
  }
}

export const monitorArea = { page: MonitorPage, providers: [KEEP_STYLES] };
