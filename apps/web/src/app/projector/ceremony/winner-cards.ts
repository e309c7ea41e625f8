import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { injectTranslator } from '../../ui/language';
import { pageByPage, Pager } from '../pager';
import { cardPages, type WinnerCard } from './card-pages';

/** Winners on playing cards, which are turned face up one after another. More than fit come a page at a time. */
@Component({
  selector: 'pc-winner-cards',
  template: `
    @let page = turn().page;
    <ul
      class="plain-list"
      [style.--name]="page?.name"
      [style.--caption]="page?.caption"
      [style.--columns]="page?.columns"
    >
      @for (card of page?.cards; track turn().number + ' ' + $index) {
        <li [style.--turn]="$index" [class.alone]="cards().length === 1">
          <p class="display">{{ card.name }}</p>
          <p class="caption">{{ card.caption }}</p>
        </li>
      }
    </ul>
    @if (turn().count > 1) {
      <p class="pages">{{ t('projector.part', { number: turn().number, count: turn().count }) }}</p>
    }
  `,
  styleUrl: './winner-cards.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class WinnerCards {
  protected readonly t = injectTranslator();
  readonly cards = input.required<WinnerCard[]>();

  private readonly wide = inject(Pager).wide;
  protected readonly turn = pageByPage(computed(() => cardPages(this.cards(), this.wide())));
}
