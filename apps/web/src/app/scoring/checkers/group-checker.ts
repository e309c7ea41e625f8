import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { groupFault } from '@plunge/rules';
import { injectTranslator } from '../../ui/language';
import { storedEntry } from '../stored-signals';
import { EraCardField, isRead, UNREAD_CARD } from './era-card-field';
import { Verdict } from './verdict';

/** Takes one team's two groups, one after the other. */
@Component({
  selector: 'pc-group-checker',
  imports: [EraCardField, Verdict],
  template: `
    @for (card of cards; track $index) {
      <pc-era-card-field
        [label]="t('scoring.groupCard', { group: group(), card: $index + 1 })"
        [card]="card()"
        (cardChange)="card.set($event)"
      />
    }
    @if (fault(); as fault) {
      <pc-verdict
        tone="bad"
        [take]="t('scoring.teamWrong', { team: name() })"
        [instead]="t('scoring.itIsGroup')"
        (settled)="settle(!$event)"
      >
        <b>{{ t('scoring.notGroup') }}</b> {{ fault }}
      </pc-verdict>
    } @else if (allRead()) {
      <pc-verdict
        tone="good"
        [take]="group() === 1 ? t('scoring.nextGroup') : t('scoring.teamRight', { team: name() })"
        [instead]="t('scoring.teamWrong', { team: name() })"
        (settled)="settle($event)"
      >
        <b>{{ t(group() === 1 ? 'scoring.isGroup' : 'scoring.bothGroups') }}</b> {{ t('scoring.judgeNames') }}
      </pc-verdict>
    } @else {
      <p class="small soft">{{ t('scoring.pickCards') }}</p>
    }
  `,
  host: { class: 'pad' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GroupChecker {
  readonly name = input.required<string>();
  readonly turn = input.required<string>();
  readonly judged = output<boolean>();
  /** It is ready for more cards. */
  readonly cleared = output();

  protected readonly t = injectTranslator();
  protected readonly group = storedEntry<1 | 2>('group', this.turn, 1);
  protected readonly cards = [1, 2, 3].map((place) => storedEntry(`card-${place}`, this.turn, UNREAD_CARD));
  protected readonly allRead = computed(() => this.cards.every((card) => isRead(card())));
  protected readonly fault = computed(() => {
    const cards = this.cards.map((card) => card());
    const fault = cards.every(({ era }) => era) && groupFault(cards);
    // Wrong eras settle it before any icon has been read.
    return fault && (fault === 'eras' || this.allRead()) ? this.t(`scoring.fault.${fault}`) : undefined;
  });

  protected settle(holds: boolean): void {
    if (!holds || this.group() === 2) return this.judged.emit(holds);
    this.group.set(2);
    for (const card of this.cards) card.set(UNREAD_CARD);
    this.cleared.emit();
  }
}
