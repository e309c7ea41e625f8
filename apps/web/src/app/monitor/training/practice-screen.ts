import { NgTemplateOutlet } from '@angular/common';
import { ChangeDetectionStrategy, Component, computed, inject, input, signal } from '@angular/core';
import { DEFAULT_FORMAT } from '@plunge/rules';
import { firstSheet, record, tally, type Tap } from '@plunge/scoresheet';
import { newClock, startClock, type Clock } from '@plunge/tournament/clock';
import { ServerTime } from '../../connection/server-time';
import { Dialog } from '../../ui/dialog';
import { injectTranslator } from '../../ui/language';
import { LanguageSwitch } from '../../ui/language-switch';
import { MatchConsole } from '../match/match-console';
import { ReadyScreen, type Seats } from '../match/ready-screen';
import { secondsLeft } from '../../scoring/match/seconds-left';
import { newId } from '../storage/new-id';
import { HelpChoices } from '../table/help-choices';
import { GAMES_BEFORE_TIME, lessonFor } from './lessons';

const ROUND_MS = 18 * 60_000;

const MATCH = {
  id: 'practice',
  round: 1,
  toss: 'b',
  format: DEFAULT_FORMAT,
} as const;

/** The real console on a made-up match, with a lesson at each step. No score is kept or sent. */
@Component({
  selector: 'pc-practice-screen',
  imports: [Dialog, HelpChoices, LanguageSwitch, MatchConsole, NgTemplateOutlet, ReadyScreen],
  templateUrl: './practice-screen.html',
  styles: `
    [lesson],
    main > .lesson {
      margin-bottom: 0.5rem;
    }
    .lesson {
      padding: 0.35rem 0.6rem;
      border-radius: var(--radius);
      background: var(--gold);
      color: var(--navy);
      font-size: 0.95rem;
      line-height: 1.25;
    }
  `,
  host: { class: 'screen' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PracticeScreen {
  protected readonly t = injectTranslator();
  /** Where leaving leads. */
  readonly exit = input.required<string>();
  /** The way out after the last lesson. */
  readonly exitWords = input.required<string>();

  protected readonly time = inject(ServerTime);
  protected readonly seats = signal<Seats | undefined>(undefined);
  private readonly teams = computed(() => ({
    a: { id: 'owls', name: this.t('monitor.owls') },
    b: { id: 'foxes', name: this.t('monitor.foxes') },
  }));
  private readonly tapped = signal(firstSheet({ ...MATCH, teams: this.teams() }, newId()));
  protected readonly sheet = computed(() => ({ ...this.tapped(), teams: this.teams() }));
  protected readonly clock = signal<Clock>(newClock(ROUND_MS));
  protected readonly help = signal<'choosing' | 'called' | undefined>(undefined);
  protected readonly lesson = computed(() => lessonFor(this.seats() && this.sheet()));

  protected begin(seats: Seats): void {
    this.seats.set(seats);
    this.clock.set(startClock(newClock(ROUND_MS), this.time.read()));
  }

  protected tap(tap: Tap): void {
    const at = this.time.read();
    const before = tally(this.sheet()).games.length;
    this.tapped.update((sheet) =>
      record(sheet, tap, { newId, at, clock: secondsLeft(sheet.format, this.clock(), at) }),
    );
    const timeIsUp = tally(this.sheet()).games.length >= GAMES_BEFORE_TIME;
    if (timeIsUp !== before >= GAMES_BEFORE_TIME)
      this.clock.set(startClock(newClock(timeIsUp ? 0 : ROUND_MS), at));
  }
}
