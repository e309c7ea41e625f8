import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { fittingSize } from '../../ui/fit-text';
import { pagesOf } from '../pages';
import { inTurn } from '../turning';

export interface WinnerCard {
  name: string;
  caption: string;
}

const SPACE = { columns: 2, rows: 3, fewestRows: 1 };
/** The part of the stage that is left for cards, and the room between and inside them. */
const [WIDTH, HEIGHT, GAP, PADDING] = [124, 62, 2, 2];

/** Winners on playing cards, which are turned face up one after another. More than fit come a page at a time. */
@Component({
  selector: 'pc-winner-cards',
  template: `
    @let size = layout();
    <ul
      class="plain-list"
      [style.--name]="size.name"
      [style.--caption]="size.caption"
      [style.--columns]="size.columns"
    >
      @for (card of turn().page?.items; track turn().number + ' ' + $index) {
        <li [style.--turn]="$index" [class.alone]="cards().length === 1">
          <p class="display">{{ card.name }}</p>
          <p class="caption">{{ card.caption }}</p>
        </li>
      }
    </ul>
    @if (turn().count > 1) {
      <p class="pages">{{ turn().number }} of {{ turn().count }}</p>
    }
  `,
  styleUrl: './winner-cards.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class WinnerCards {
  readonly cards = input.required<WinnerCard[]>();

  protected readonly turn = inTurn(computed(() => pagesOf([{ title: '', items: this.cards() }], SPACE)));

  /** One size for a page, so that no winner looks greater than another. */
  protected readonly layout = computed(() => {
    const { items: cards = [], columns = 1, rows = 1 } = this.turn().page ?? {};
    const width = (WIDTH + GAP) / columns - GAP - 2 * PADDING - 1;
    const height = (HEIGHT + GAP) / rows - GAP - 2 * PADDING;
    const smallest = (field: keyof WinnerCard, share: number, largest: number): number =>
      Math.min(...cards.map((card) => fittingSize(card[field], { width, height: height * share, largest })));
    const name = smallest('name', cards.some(({ caption }) => caption) ? 0.7 : 1, 18);
    return { columns, name, caption: smallest('caption', 0.3, Math.min(6, Math.max(3, name * 0.6))) };
  });
}
