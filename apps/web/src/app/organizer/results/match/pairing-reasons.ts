import { ChangeDetectionStrategy, Component, effect, inject, input, signal, untracked } from '@angular/core';
import { messagesOf, type Message } from '@plunge/i18n';
import { injectTranslator } from '../../../ui/language';
import { OpenEvent } from '../../state/open-event';
import { Attempt } from '../../controls/attempt';
import { Refusal } from '../../controls/refusal';

/** Why two teams meet, or one has the bye. It is worked out only when it is shown. */
@Component({
  selector: 'pc-pairing-reasons',
  imports: [Refusal],
  template: `
    <div class="stack tight name" aria-live="polite">
      @for (reason of reasons(); track $index) {
        <p>{{ t(reason) }}</p>
      }
    </div>
    <pc-refusal [of]="attempt" />
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PairingReasons {
  protected readonly t = injectTranslator();
  readonly matchId = input.required<string>();

  private readonly event = inject(OpenEvent);
  protected readonly attempt = new Attempt();
  protected readonly reasons = signal<readonly Message[]>([]);

  constructor() {
    effect(() => {
      const matchId = this.matchId();
      untracked(
        () =>
          void this.attempt.run(async () =>
            this.reasons.set(
              messagesOf(await this.event.ask('GET ~/matches/{matchId}/reasons', { matchId }), 'reasons'),
            ),
          ),
      );
    });
  }
}
