import { ChangeDetectionStrategy, Component, computed, inject, input, signal } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import type { President } from '@plunge/rules';
import { interval, map } from 'rxjs';
import { injectFocus } from '../ui/focus';
import { minutesAndSeconds } from '../ui/clock-face';
import { injectTranslator } from '../ui/language';
import { Cheer } from './cheer';
import { HandReview } from './hand-review';
import { dealHands, HAND_SIZE, marksFor, type Hand } from './hands';
import type { Race } from './progress';
import { ProgressStore } from './progress-store';
import { inSeconds } from './words';

const PLAYERS: Record<Race, number> = { sort: 1, relay: 3 };

interface Finish {
  time: number;
  right: boolean;
  record: boolean;
  mastered: President[];
}

/** Dashing Presidents against the clock. As at the table, no hand is checked until the last call. */
@Component({
  selector: 'pc-sort-game',
  imports: [Cheer, HandReview],
  templateUrl: './sort-game.html',
  styleUrl: './sort-game.css',
  host: { class: 'stack', '(keydown)': 'press($event)' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SortGame {
  readonly race = input.required<Race>();

  protected readonly t = injectTranslator();
  protected readonly inSeconds = inSeconds;
  private readonly store = inject(ProgressStore);
  private readonly focus = injectFocus();

  private readonly dealt = signal<readonly Hand[]>([]);
  /** The hands that have been called, as they were laid. */
  protected readonly laid = signal<readonly Hand[]>([]);
  protected readonly picked = signal<Hand>([]);
  protected readonly finish = signal<Finish | undefined>(undefined);
  private readonly startedAt = signal(0);
  private readonly now = toSignal(interval(250).pipe(map(() => performance.now())), { initialValue: 0 });

  protected readonly hand = computed(() => this.dealt()[this.laid().length]);
  protected readonly isLastHand = computed(() => this.laid().length === this.dealt().length - 1);
  protected readonly complete = computed(() => this.picked().length === HAND_SIZE);
  protected readonly places = computed(() => Array.from({ length: HAND_SIZE }, (_, at) => this.picked()[at]));
  protected readonly best = computed(() => this.store.progress().best[this.race()]);
  protected readonly stopwatch = computed(() =>
    minutesAndSeconds(Math.floor((this.now() - this.startedAt()) / 1000) * 1000),
  );

  protected start(): void {
    this.dealt.set(dealHands(this.store.progress(), PLAYERS[this.race()], Math.random));
    this.laid.set([]);
    this.finish.set(undefined);
    this.startedAt.set(performance.now());
    this.focus('h2');
  }

  /** A second tap takes the card back. */
  protected pick(president: President): void {
    const others = this.picked().filter((each) => each !== president);
    this.picked.set(others.length < this.picked().length ? others : [...others, president]);
    if (this.complete()) this.focus('.call');
  }

  protected press(event: KeyboardEvent): void {
    if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    const card = event.key === 'Backspace' ? this.picked().at(-1) : this.hand()?.[Number(event.key) - 1];
    if (card) this.pick(card);
  }

  protected call(): void {
    if (!this.complete()) return;
    this.laid.update((hands) => [...hands, this.picked()]);
    this.picked.set([]);
    if (!this.hand()) this.end();
    this.focus('h2');
  }

  private end(): void {
    const time = Math.round((performance.now() - this.startedAt()) / 100) * 100;
    const marks = marksFor(this.laid());
    const right = marks.missed.length === 0;
    const record = right && this.store.keepTime(this.race(), time);
    this.finish.set({ time, right, record, mastered: this.store.mark(marks) });
  }
}
