import { ChangeDetectionStrategy, Component, inject, input, output, signal } from '@angular/core';
import { FormsModule } from '@angular/forms';
import type { ClockAction } from '@plunge/contracts';
import { injectTranslator } from '../../../ui/language';
import { OpenEvent } from '../../state/open-event';
import { Attempt } from '../../controls/attempt';
import { Modal } from '../../controls/modal';
import { Refusal } from '../../controls/refusal';

@Component({
  selector: 'pc-pause-all-dialog',
  imports: [FormsModule, Modal, Refusal],
  template: `
    <pc-modal [heading]="heading()" (closed)="closed.emit()">
      <form class="stack" ngNativeValidate (ngSubmit)="pause()">
        <p>
          {{ t('round.pauseAllAdvice') }}
        </p>
        <label class="field">
          <span>{{ t('round.minutesAgo') }}</span>
          <input
            type="number"
            name="minutes"
            placeholder="0"
            min="0"
            max="60"
            step="0.5"
            data-first
            [(ngModel)]="minutes"
          />
          <small>{{ t('round.minutesAgoHint') }}</small>
        </label>
        <pc-refusal [of]="attempt" />
        <div class="row ending">
          <button class="button primary" [attr.aria-disabled]="attempt.busy()">
            {{ t('round.pauseAll') }}
          </button>
        </div>
      </form>
    </pc-modal>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PauseAllDialog {
  readonly heading = input.required<string>();
  readonly closed = output();

  protected readonly t = injectTranslator();
  private readonly event = inject(OpenEvent);
  protected readonly attempt = new Attempt();
  protected readonly minutes = signal<number | null>(null);

  protected async pause(): Promise<void> {
    const action: ClockAction = { action: 'pause-all', secondsAgo: Math.round((this.minutes() ?? 0) * 60) };
    if (await this.attempt.run(() => this.event.ask('POST ~/clock', { body: action }))) this.closed.emit();
  }
}
