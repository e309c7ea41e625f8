import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  signal,
  ViewEncapsulation,
} from '@angular/core';
import { decodeSlip } from '@plunge/scoresheet/codes';
import { ignoreDoubleTaps } from '../../scoring/double-taps';
import { keepScreenOn } from '../../ui/keep-screen-on';
import { injectTranslator } from '../../ui/language';
import { PRACTICE } from '../address/fragment';
import { KEEP_STYLES } from '../keep-styles';
import { PracticeScreen } from '../training/practice-screen';
import { loadedOrLate } from '../storage/loaded-or-late';
import { SheetStore } from '../storage/sheet-store';
import { PadHome } from './pad-home';
import { PAD_HOME } from './slip-address';
import { SlipScreen } from './slip-screen';

/** The site's `pad/#slip`: the monitor's console with no server. Results leave it only as codes on the screen. */
@Component({
  selector: 'pc-pad-page',
  imports: [PadHome, PracticeScreen, SlipScreen],
  template: `
    @if (fragment() === undefined) {
      <p class="opening">{{ t('monitor.opening') }}</p>
    } @else if (fragment() === practice) {
      <pc-practice-screen [exit]="home" [exitWords]="t('pad.practiceDone')">
        <p class="notice">{{ t('pad.practiceSlips') }}</p>
      </pc-practice-screen>
    } @else {
      @for (slip of slips(); track slip.key) {
        <pc-slip-screen [slip]="slip" />
      } @empty {
        <pc-pad-home [fault]="fault()" />
      }
    }
  `,
  styleUrl: '../monitor.css',
  encapsulation: ViewEncapsulation.None,
  host: {
    '(window:hashchange)': 'follow()',
    '(window:storage)': 'sheetStore.catchUp()',
    '(document:visibilitychange)': 'wake()',
  },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PadPage {
  protected readonly t = injectTranslator();
  protected readonly sheetStore = inject(SheetStore);
  protected readonly practice = PRACTICE;
  protected readonly home = PAD_HOME;

  /** Undefined until the stored matches are in. */
  protected readonly fragment = signal<string | undefined>(undefined);
  private readonly read = computed(() => {
    const fragment = this.fragment();
    return fragment ? decodeSlip(fragment) : undefined;
  });
  protected readonly slips = computed(() => {
    const read = this.read();
    return read && 'slip' in read ? [read.slip] : [];
  });
  protected readonly fault = computed(() => {
    const read = this.read();
    return read && 'fault' in read ? read.fault : undefined;
  });

  constructor() {
    ignoreDoubleTaps();
    keepScreenOn();
    void loadedOrLate(this.sheetStore.load()).then(() => this.follow());
    effect(() => {
      const [slip] = this.slips();
      const title = slip ? this.t('monitor.paperTitle', slip) : this.t('monitor.title');
      document.title = `${title} · Plunge Console`;
    });
  }

  protected follow(): void {
    this.fragment.set(location.hash.slice(1));
    scrollTo(0, 0);
  }

  /** A background tab is frozen, so it misses the storage events of other tabs. */
  protected wake(): void {
    if (!document.hidden) void this.sheetStore.load();
  }
}

export const padArea = { page: PadPage, providers: [KEEP_STYLES] };
