import { ChangeDetectionStrategy, Component, input, model } from '@angular/core';
import { ERAS, ICONS, type EraCard, type Icon } from '@plunge/rules';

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
      <select #era aria-label="Primary Era" (change)="setEra(era.selectedIndex)">
        <option [selected]="!card().era">Pick its Primary Era</option>
        @for (choice of eras; track choice) {
          <option [selected]="card().era === $index + 1">{{ choice.name }} ({{ choice.years }})</option>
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
            {{ icon }}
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

  protected readonly eras = ERAS;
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
