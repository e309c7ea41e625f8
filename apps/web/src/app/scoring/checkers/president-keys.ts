import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import { canJoinHand, distinguishingName, PRESIDENTS, type President } from '@plunge/rules';
import { injectTranslator } from '../../ui/language';

/** A key for each president, by surname, since the name is what a monitor reads off the card. */
@Component({
  selector: 'pc-president-keys',
  template: `
    @for (president of presidents; track president.id) {
      <button
        type="button"
        class="button two-line"
        [disabled]="!canJoinHand(hand(), president)"
        (click)="picked.emit(president)"
      >
        <small>{{ givenName(president) }}</small> {{ president.surname }}
        <small>{{ president.numbers.join(' & ') }}</small>
      </button>
    }
  `,
  host: { class: 'keys surnames', role: 'group', '[attr.aria-label]': "t('scoring.surnames')" },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PresidentKeys {
  /** The cards entered so far, whose keys are switched off. */
  readonly hand = input<readonly President[]>([]);
  readonly picked = output<President>();

  protected readonly t = injectTranslator();
  protected readonly canJoinHand = canJoinHand;
  protected readonly presidents = [...PRESIDENTS].sort((x, y) =>
    x.surname < y.surname ? -1 : +(x.surname > y.surname),
  );
  protected readonly givenName = distinguishingName;
}
