import { ChangeDetectionStrategy, Component, input, model } from '@angular/core';
import { eraNames, iconName, ICONS, type EraCard, type Icon } from '@plunge/rules';
import { injectTranslator } from '../../ui/language';

/** Era 0 stands for one that has not been picked yet. */
export const UNREAD_CARD: EraCard = { era: 0, icons: [] };

/** Every card carries at least one icon, so a card with none is still being read. */
export function isRead({ era, icons }: EraCard): boolean {
  return era > 0 && icons.length > 0;
}

@Component({
  selector: 'pc-era-card-field',
  template: `
    <fieldset class="pad">
      <legend class="name">{{ label() }}</legend>
      <select #era [attr.aria-label]="t('scoring.era')" (change)="setEra(era.selectedIndex)">
        <option [selected]="!card().era">{{ t('scoring.pickEra') }}</option>
        @for (choice of eras; track choice) {
          <option [selected]="card().era === $index + 1">{{ t(choice) }}</option>
        }
      </select>
      <div class="keys icons">
        @for (icon of icons; track icon) {
          <button
            type="button"
            class="button"
            [attr.aria-pressed]="card().icons.includes(icon)"
            (click)="toggle(icon)"
          >
            {{ t(iconName(icon)) }}
          </button>
        }
      </div>
    </fieldset>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class EraCardField {
  readonly label = input.required<string>();
  readonly card = model.required<EraCard>();

  protected readonly t = injectTranslator();
  protected readonly eras = eraNames();
  protected readonly iconName = iconName;
  protected readonly icons = ICONS;

  protected setEra(era: number): void {
    this.card.update((card) => ({ ...card, era }));
  }

  protected toggle(tapped: Icon): void {
    this.card.update(({ era, icons }) => ({
      era,
      icons: ICONS.filter((icon) => icons.includes(icon) !== (icon === tapped)),
    }));
  }
}
