import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import { msg, type Message } from '@plunge/i18n';
import { injectTranslator } from '../ui/language';
import { CERTIFICATE_CHOICES, type CertificateChoice } from './packet-certificates';

@Component({
  selector: 'pc-certificate-select',
  template: `
    <label class="field">
      <span>{{ t('packet.certificates') }}</span>
      <select #list (change)="chosen.emit(choices[list.selectedIndex] ?? 'team')">
        @for (choice of choices; track choice) {
          <option [value]="choice" [selected]="choice === value()">{{ t(labelOf(choice)) }}</option>
        }
      </select>
    </label>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CertificateSelect {
  readonly value = input.required<CertificateChoice>();
  readonly chosen = output<CertificateChoice>();

  protected readonly t = injectTranslator();
  protected readonly choices = CERTIFICATE_CHOICES;

  protected labelOf(choice: CertificateChoice): Message {
    return msg(`packet.each.${choice}`);
  }
}
