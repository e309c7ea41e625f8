import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  linkedSignal,
  signal,
  untracked,
} from '@angular/core';
import { isSubmitted, tally, type Tap } from '@plunge/scoresheet';
import { sheetForSlip, type Slip } from '@plunge/scoresheet/codes';
import { addTime, clockPhase, pauseClock, startClock } from '@plunge/tournament/clock';
import { ServerTime } from '../../connection/server-time';
import { ClockFace } from '../../ui/clock-face';
import { Dialog } from '../../ui/dialog';
import { injectTranslator } from '../../ui/language';
import { LanguageSwitch } from '../../ui/language-switch';
import { OfflineState } from '../../ui/offline-state';
import { ResultCode } from '../code/result-code';
import { MatchConsole } from '../match/match-console';
import { ratingsGiven } from '../match/ratings-form';
import { ReadyScreen } from '../match/ready-screen';
import { SheetStore } from '../storage/sheet-store';
import { ComplimentPicker } from './compliment-picker';
import { PadClock } from './pad-clock';
import { PadMatches } from './pad-matches';
import { addressOf, PAD_HOME } from './slip-address';

const MINUTE_MS = 60_000;

/** One slip's match, from checking the teams to showing the code. */
@Component({
  selector: 'pc-slip-screen',
  imports: [
    ClockFace,
    ComplimentPicker,
    Dialog,
    LanguageSwitch,
    MatchConsole,
    OfflineState,
    PadClock,
    ReadyScreen,
    ResultCode,
  ],
  templateUrl: './slip-screen.html',
  styles: `
    [lesson] {
      width: 100%;
      margin-bottom: 0.4rem;
    }
    pc-clock-face {
      font-size: 2rem;
    }
  `,
  host: { class: 'screen' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SlipScreen {
  protected readonly t = injectTranslator();
  readonly slip = input.required<Slip>();

  protected readonly matches = inject(PadMatches);
  protected readonly time = inject(ServerTime);
  protected readonly storageFailing = inject(SheetStore).failing;
  protected readonly home = PAD_HOME;
  protected readonly addressOf = addressOf;
  protected readonly panel = signal<'menu' | 'missing' | undefined>(undefined);

  protected readonly blank = computed(() => sheetForSlip(this.slip(), ''));
  protected readonly match = computed(() => this.matches.of(this.slip()));
  protected readonly score = computed(() => tally(this.match()?.sheet ?? this.blank()));
  protected readonly unrated = computed(
    () => !this.match()?.selfScored && ratingsGiven(this.score().ratings) < 4,
  );
  /** The clock, while it bears on the match. A race has none. */
  protected readonly clock = computed(() => {
    const match = this.match();
    return match?.sheet.format.ending.kind === 'timed' && !this.score().submitted ? match.clock : undefined;
  });
  protected readonly running = computed(() => {
    const clock = this.clock();
    return !!clock && clockPhase(clock, this.time.now()) === 'running';
  });
  /** The match that was last on this phone, if a new slip has come before it was submitted. */
  protected readonly unfinished = computed(() => {
    const [last] = this.matches.all();
    return last && last.slip.key !== this.slip().key && !isSubmitted(last.sheet) ? last.slip : undefined;
  });

  /** A match that is opened after it was submitted opens at its code. */
  protected readonly codeWanted = linkedSignal({
    source: this.slip,
    computation: () => untracked(this.score).submitted,
  });

  protected tap(tap: Tap): void {
    this.matches.tap(this.slip(), tap);
    // A monitor rates the teams first, since the code carries the ratings.
    this.codeWanted.set(tap.kind === 'submit' && !!this.match()?.selfScored);
  }

  protected showCode(wanted: boolean): void {
    this.codeWanted.set(wanted);
    scrollTo(0, 0);
  }

  protected startClock(): void {
    this.matches.setClock(this.slip(), startClock);
  }

  protected pauseClock(): void {
    this.matches.setClock(this.slip(), pauseClock);
  }

  protected addMinutes(minutes: number): void {
    this.matches.setClock(this.slip(), (clock) => addTime(clock, minutes * MINUTE_MS));
  }
}
