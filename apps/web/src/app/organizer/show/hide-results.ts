import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { FormsModule } from '@angular/forms';
import type { ShowChange } from '@plunge/contracts';
import { liveTopic } from '../../connection/live';
import { injectTranslator } from '../../ui/language';
import { OpenEvent } from '../state/open-event';
import { Attempt } from '../controls/attempt';
import { Refusal } from '../controls/refusal';
import { lastRound } from '../state/day';
import { publicSide } from '../state/public-side';

@Component({
  selector: 'pc-hide-results',
  imports: [FormsModule, Refusal],
  template: `
    <h2>{{ t('show.surprise') }}</h2>
    <form class="stack" ngNativeValidate (ngSubmit)="submit()">
      @if (hiddenFrom(); as round) {
        <p class="notice warn" role="status">
          <strong>{{ t('show.hiddenFrom', { round }) }}</strong> {{ t('show.hiddenUntil') }}
        </p>
      } @else {
        <p>
          {{ t('show.hideHelp') }}
        </p>
        <label class="field">
          <span>{{ t('show.firstHidden') }}</span>
          <input
            name="round"
            type="number"
            required
            min="1"
            max="1000"
            [ngModel]="round()"
            (ngModelChange)="typed.set($event)"
          />
          @if (isOut()) {
            <small>{{ t('show.alreadyOut') }}</small>
          }
        </label>
      }
      <pc-refusal [of]="changing" />
      <div class="row">
        <button class="button primary" [attr.aria-disabled]="changing.busy()">
          {{ t(hiddenFrom() ? 'show.showResults' : 'show.hideResults') }}
        </button>
      </div>
    </form>
  `,
  host: { class: 'card stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HideResults {
  protected readonly t = injectTranslator();
  private readonly event = inject(OpenEvent);
  private readonly topic = liveTopic('public/{slug}', publicSide().params);
  protected readonly changing = new Attempt();

  protected readonly hiddenFrom = computed(() => this.topic().snapshot?.hiddenFromRound);
  private readonly latest = computed(() =>
    Math.max(0, ...(this.topic().snapshot?.divisions.flatMap(({ rounds }) => rounds) ?? [])),
  );
  /** Null for an emptied box. Once there is any, a newly published round does not replace it. */
  protected readonly typed = signal<number | null | undefined>(undefined);
  /** The next round, unless there is none: hiding from there would hide nothing. */
  private readonly suggested = computed(() => {
    const last = lastRound(this.event.divisions().flatMap(({ stages }) => stages));
    return Math.max(1, Math.min(this.latest() + 1, last));
  });
  protected readonly round = computed(() => {
    const typed = this.typed();
    return typed === undefined ? this.suggested() : typed;
  });
  protected readonly isOut = computed(() => (this.round() ?? Infinity) <= this.latest());

  protected submit(): void {
    const change: ShowChange = { hiddenFromRound: this.hiddenFrom() ? null : this.round() };
    void this.changing.run(() => this.event.ask('PATCH ~/show', { body: change }));
  }
}
