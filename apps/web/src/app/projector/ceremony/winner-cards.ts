import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { interval, map } from 'rxjs';
import { fittingSize } from '../../ui/fit-text';

export interface WinnerCard {
  name: string;
  caption: string;
}

const MOST_ON_A_PAGE = 6;
const PAGE_MS = 8000;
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
      @for (card of shown(); track page() + ' ' + $index) {
        <li [style.--turn]="$index" [class.alone]="cards().length === 1">
          <p class="display">{{ card.name }}</p>
          <p class="caption">{{ card.caption }}</p>
        </li>
      }
    </ul>
    @if (pages() > 1) {
      <p class="pages">{{ page() + 1 }} of {{ pages() }}</p>
    }
  `,
  styleUrl: './winner-cards.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class WinnerCards {
  readonly cards = input.required<WinnerCard[]>();

  private readonly turns = toSignal(interval(PAGE_MS).pipe(map((turn) => turn + 1)), { initialValue: 0 });
  protected readonly pages = computed(() => Math.ceil(this.cards().length / MOST_ON_A_PAGE));
  protected readonly page = computed(() => this.turns() % this.pages());
  protected readonly shown = computed(() => {
    const each = Math.ceil(this.cards().length / this.pages());
    return this.cards().slice(this.page() * each, (this.page() + 1) * each);
  });

  /** One size for a page, so that no winner looks greater than another. */
  protected readonly layout = computed(() => {
    const cards = this.shown();
    const columns = cards.length > 3 ? 2 : 1;
    const rows = Math.ceil(cards.length / columns);
    const width = (WIDTH + GAP) / columns - GAP - 2 * PADDING - 1;
    const height = (HEIGHT + GAP) / rows - GAP - 2 * PADDING;
    const smallest = (field: keyof WinnerCard, share: number, largest: number): number =>
      Math.min(...cards.map((card) => fittingSize(card[field], { width, height: height * share, largest })));
    const name = smallest('name', cards.some(({ caption }) => caption) ? 0.7 : 1, 18);
    return { columns, name, caption: smallest('caption', 0.3, Math.min(6, Math.max(3, name * 0.6))) };
  });
}
