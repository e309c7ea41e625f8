import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { Attempt } from '../controls/attempt';
import { Refusal } from '../controls/refusal';
import { PhoneAddress } from '../state/phone-address';
import { injectTranslator } from '../../ui/language';

/** Which of this computer's addresses goes in the codes. It shows only if there is a choice. */
@Component({
  selector: 'pc-address-chooser',
  imports: [Refusal],
  template: `
    @if (choices().length > 1) {
      <fieldset class="card">
        <legend class="screen-reader">{{ t('tables.address') }}</legend>
        <p>{{ t('tables.chooseAddress') }}</p>
        @for (choice of choices(); track choice.origin) {
          <label class="choice name"
            ><input
              type="radio"
              name="address"
              [checked]="choice.origin === address.current()"
              (change)="choose(choice.origin)"
            /><span
              >{{ choice.kind }}<small class="soft">{{ choice.name }} · {{ choice.origin }}</small></span
            ></label
          >
        }
        <pc-refusal [of]="choosing" />
      </fieldset>
    }
  `,
  host: { class: 'no-box' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AddressChooser {
  protected readonly t = injectTranslator();
  protected readonly address = inject(PhoneAddress);
  protected readonly choosing = new Attempt();

  protected readonly choices = computed(() =>
    this.address.choices().map((origin) => {
      const adapter = this.address.adapters().find(({ address }) => address === origin);
      return { origin, name: adapter?.name, kind: this.t(`tables.adapter.${adapter?.kind ?? 'other'}`) };
    }),
  );

  protected choose(origin: string): void {
    void this.choosing.run(() => this.address.remember(origin));
  }
}
