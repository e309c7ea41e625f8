import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { timeLeft } from '@plunge/tournament';
import { ServerTime } from '../../connection/server-time';
import { ClockFace } from '../../ui/clock-face';
import { injectTranslator } from '../../ui/language';
import { atTables, stillToCall } from '../../ui/round-play';
import { roundTitle } from '../../ui/round-words';
import { FittedText } from '../fitted-text';
import { roundsOnTheClock } from '../follow-the-day';
import { ProjectorState } from '../projector-state';

const LAST_MINUTE_MS = 60_000;

/** One clock, or one for each set of divisions that keeps its own time. */
@Component({
  selector: 'pc-clock-view',
  imports: [ClockFace, FittedText],
  template: `
    @for (each of clocks(); track $index) {
      <section>
        <h2><pc-fitted-text [text]="each.title" /></h2>
        @if (each.target) {
          <p class="display target">{{ t('projector.firstTo', { target: each.target }) }}</p>
        } @else {
          <pc-clock-face
            [class.ending]="timeLeft(each.clock, time.now()) <= lastMinute"
            [clock]="each.clock"
            [now]="time.now()"
          />
          <div
            class="water"
            [style.--left]="timeLeft(each.clock, time.now()) / (each.clock.duration || 1)"
          ></div>
        }
      </section>
    } @empty {
      <div class="message">
        <h2>{{ t('projector.noClock') }}</h2>
      </div>
    }
  `,
  styles: `
    :host {
      display: grid;
      grid-auto-rows: 1fr;
      grid-template-columns: repeat(var(--columns), 1fr);
      gap: 1rem;
    }
    section {
      display: flex;
      flex-direction: column;
      align-items: center;
      justify-content: center;
      container-type: size;
    }
    h2 {
      width: 100%;
      font-size: min(11cqh, 8cqw);
      text-align: center;
    }
    pc-clock-face {
      --phase-size: 0.16em;

      font-size: min(58cqh, 31cqw);
    }
    /* It drains with the clock, for a child at the back who cannot read the figures. */
    .water {
      width: 80%;
      height: 4cqh;
      margin-top: 2cqh;
      border-radius: 2cqh;
      background: linear-gradient(90deg, var(--water) calc(100% * var(--left)), var(--well) 0);
    }
    .ending {
      color: var(--bad);
    }
    .target {
      font-size: min(40cqh, 15cqw);
    }
  `,
  host: { '[style.--columns]': 'columns()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ClockView {
  protected readonly t = injectTranslator();
  private readonly state = inject(ProjectorState);
  protected readonly time = inject(ServerTime);
  protected readonly timeLeft = timeLeft;
  protected readonly lastMinute = LAST_MINUTE_MS;

  protected readonly clocks = computed(() => {
    const keyed = roundsOnTheClock(this.state.rounds()).map((round) => ({
      ...round,
      key: JSON.stringify(round.target ?? round.clock),
    }));
    const different = keyed.filter(
      ({ key }, index) => keyed.findIndex((other) => other.key === key) === index,
    );
    return different.map((first) => {
      const { key, clock, target, waves } = first;
      const wave = (atTables(first).at(-1) ?? stillToCall(first)[0] ?? first).wave;
      const sharing = keyed.filter((round) => round.key === key);
      const words = [
        ...(sharing.length < this.state.rounds().length
          ? [sharing.map(({ division }) => division).join(', ')]
          : []),
        ...new Set(sharing.map((round) => this.t(roundTitle(round)))),
        ...(waves > 1 ? [this.t('common.wave', { number: wave })] : []),
      ];
      return { clock, target, title: words.join(' · ') };
    });
  });
  protected readonly columns = computed(() => Math.ceil(Math.sqrt(this.clocks().length)) || 1);
}
