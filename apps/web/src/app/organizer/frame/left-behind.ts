import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import { allOf, type Message } from '@plunge/i18n';
import { injectTranslator } from '../../ui/language';
import { Attempt } from '../controls/attempt';
import { Refusal } from '../controls/refusal';
import { OpenEvent } from '../state/open-event';
import { PhoneAddress } from '../state/phone-address';

/** Names the tables whose phones may still hold scores under an address that the console no longer has. */
@Component({
  selector: 'pc-left-behind',
  imports: [Refusal, RouterLink],
  template: `
    <p>
      <strong>{{ t('frame.moved.heading') }}</strong>
    </p>
    @if (numbers(false); as numbers) {
      <p>
        @let silent = t.parts('frame.moved.silent', { numbers });
        {{ silent[0] }}<strong>{{ silent[1] }}</strong
        >{{ silent[2] }}
      </p>
    }
    @if (numbers(true); as numbers) {
      <p>
        @let notFetched = t.parts('frame.moved.notFetched', { numbers });
        {{ notFetched[0] }}<strong>{{ notFetched[1] }}</strong
        >{{ notFetched[2] }}
      </p>
    }
    <p class="name">
      @let advice = t.parts('frame.moved.advice', { host: address.typed() });
      {{ advice[0] }}<strong>{{ advice[1] }}</strong
      >{{ advice[2] }}<a [routerLink]="event.link('round/paper')">{{ advice[3] }}</a
      >{{ advice[4] }}
    </p>
    <div class="row">
      <button
        type="button"
        class="button compact"
        [attr.aria-disabled]="forgetting.busy()"
        (click)="forget()"
      >
        {{ t('frame.moved.forget') }}
      </button>
    </div>
    <pc-refusal [of]="forgetting" />
  `,
  host: { class: 'notice warn stack tight' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LeftBehind {
  protected readonly t = injectTranslator();
  protected readonly event = inject(OpenEvent);
  protected readonly address = inject(PhoneAddress);
  protected readonly forgetting = new Attempt();

  protected numbers(heardSince: boolean): Message | undefined {
    const tables = this.address.leftBehind().filter((table) => table.heardSince === heardSince);
    return tables.length > 0 ? allOf(tables.map(({ number }) => number)) : undefined;
  }

  protected forget(): void {
    const addresses = [...new Set(this.address.leftBehind().flatMap(({ gone }) => gone))];
    void this.forgetting.run(() => this.event.ask('POST ~/old-addresses/forget', { body: { addresses } }));
  }
}
