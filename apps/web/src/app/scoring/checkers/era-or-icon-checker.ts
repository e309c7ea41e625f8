import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { checkEraOrIcon, commonIcons, iconName, type Move, type Tricks } from '@plunge/rules';
import { injectTranslator } from '../../ui/language';
import { storedEntry } from '../stored-signals';
import type { Seating } from '../seating';
import { EraCardField, isRead, UNREAD_CARD } from './era-card-field';
import { TrickVerdict } from './trick-verdict';

@Component({
  selector: 'pc-era-or-icon-checker',
  imports: [EraCardField, TrickVerdict],
  template: `
    <pc-era-card-field [label]="t('scoring.ledCard')" [(card)]="led" />
    <pc-era-card-field [label]="t('scoring.otherCard')" [(card)]="played" />
    @if (taker(); as taker) {
      <pc-trick-verdict [game]="game()" [seating]="seating()" [taker]="taker" (moved)="moved.emit($event)">
        {{ reason() }}
      </pc-trick-verdict>
    } @else {
      <p class="small soft">{{ t('scoring.pickCards') }}</p>
    }
  `,
  host: { class: 'pad' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class EraOrIconChecker {
  readonly game = input.required<Tricks>();
  readonly turn = input.required<string>();
  readonly seating = input.required<Seating>();
  readonly moved = output<Move>();

  protected readonly t = injectTranslator();
  protected readonly led = storedEntry('card-led', this.turn, UNREAD_CARD);
  protected readonly played = storedEntry('card-played', this.turn, UNREAD_CARD);

  protected readonly taker = computed(() => {
    const [led, played] = [this.led(), this.played()];
    if (!led.era || !played.era) return undefined;
    return led.era === played.era || (isRead(led) && isRead(played))
      ? checkEraOrIcon(led, played)
      : undefined;
  });

  protected readonly reason = computed(() => {
    if (this.led().era === this.played().era) return this.t('scoring.sameEra');
    const [icon] = commonIcons([this.led(), this.played()]);
    return icon ? this.t('scoring.sameIcon', { icon: iconName(icon) }) : this.t('scoring.noMatch');
  });
}
