import { ChangeDetectionStrategy, Component, input, signal } from '@angular/core';
import { injectTranslator } from '../../ui/language';
import type { TableConnection } from './table-connection';
import { carryingLink } from '../address/fragment';

/** A browser keeps each address's storage apart, so sheets get to a new one only by being carried in a link. */
@Component({
  selector: 'pc-new-address',
  template: `
    <form class="stack tight" (submit)="go($event, address.value)">
      <label class="field">
        <span>{{ t('monitor.newAddress') }}</span>
        <input
          #address
          inputmode="url"
          autocapitalize="none"
          autocomplete="off"
          spellcheck="false"
          aria-describedby="address-hint"
          [attr.aria-invalid]="mistyped()"
        />
      </label>
      <p class="small soft name" id="address-hint">
        {{ t('monitor.addressHint', { host }) }}
      </p>
      @if (mistyped()) {
        <p class="notice bad" role="alert">
          {{ t('monitor.notAddress') }}
        </p>
      }
      <button class="button">{{ t('monitor.goThere') }}</button>
    </form>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class NewAddress {
  protected readonly t = injectTranslator();
  readonly table = input.required<TableConnection>();
  /** The phone's other tables, which go along too, with their sheets. */
  readonly others = input.required<readonly TableConnection[]>();

  protected readonly host = location.host;
  protected readonly mistyped = signal(false);

  protected go(event: Event, typed: string): void {
    event.preventDefault();
    const tables = [...new Set([this.table(), ...this.others()])];
    const codes = tables.map(({ code }) => code);
    const sheets = tables.flatMap((table) => table.worthCarrying());
    const link = carryingLink(typed, new URL(location.href), codes, sheets);
    this.mistyped.set(!link);
    if (link) location.assign(link);
  }
}
