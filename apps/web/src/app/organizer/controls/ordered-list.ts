import {
  ChangeDetectionStrategy,
  Component,
  afterNextRender,
  ElementRef,
  inject,
  Injector,
  input,
  output,
} from '@angular/core';
import { injectTranslator } from '../../ui/language';

export interface Item<Id> {
  id: Id;
  label: string;
  note?: string;
}

/** A list that is put in order, added to and taken from, by buttons so that the keyboard can do it all. */
@Component({
  selector: 'pc-ordered-list',
  template: `
    <ol class="plain-list" [attr.aria-label]="label()">
      @for (id of ids(); track $index) {
        @let item = itemOf(id);
        <li>
          <span class="disc small" aria-hidden="true">{{ $index + 1 }}</span>
          <span class="words"
            >{{ item.label }}<small class="soft">{{ item.note }}</small></span
          >
          <span class="buttons">
            <button
              type="button"
              class="button compact"
              [attr.aria-label]="t('controls.moveUp', { item: item.label })"
              [disabled]="$first"
              (click)="move($index, -1)"
            >
              ↑
            </button>
            <button
              type="button"
              class="button compact"
              [attr.aria-label]="t('controls.moveDown', { item: item.label })"
              [disabled]="$last"
              (click)="move($index, 1)"
            >
              ↓
            </button>
            <button
              type="button"
              class="button compact"
              [attr.aria-label]="t('controls.removeItem', { item: item.label })"
              [disabled]="$count === 1"
              (click)="remove($index)"
            >
              ×
            </button>
          </span>
        </li>
      }
    </ol>
    @if (addable().length) {
      <div class="adding">
        <select #more [attr.aria-label]="addLabel()">
          @for (item of addable(); track item.id) {
            <option>{{ item.label }}</option>
          }
        </select>
        <button
          type="button"
          class="button"
          [attr.aria-label]="t('controls.addTo', { list: label() })"
          (click)="add(more.selectedIndex)"
        >
          {{ t('controls.add') }}
        </button>
      </div>
    }
  `,
  styles: `
    li,
    .adding,
    .buttons {
      display: flex;
      align-items: center;
      gap: 0.5rem;
    }
    li {
      flex-wrap: wrap;
      justify-content: flex-end;
      padding-block: 0.35rem;
      border-bottom: 1px solid var(--line);
    }
    .words {
      flex: 1 1 9rem;
      line-height: 1.3;
    }
    small {
      display: block;
    }
    .buttons {
      gap: 0.25rem;
    }
    .buttons .button {
      width: 2.25rem;
      padding: 0;
    }
    select {
      flex: 1;
      width: 0;
    }
  `,
  host: { class: 'stack tight' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class OrderedList<Id extends string> {
  readonly label = input.required<string>();
  readonly addLabel = input.required<string>();
  readonly items = input.required<readonly Item<Id>[]>();
  readonly ids = input.required<readonly Id[]>();
  readonly repeats = input(false);
  readonly changed = output<Id[]>();

  protected readonly t = injectTranslator();
  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly injector = inject(Injector);

  protected itemOf(id: Id): Item<Id> {
    return this.items().find((item) => item.id === id) ?? { id, label: this.t('controls.unknownItem') };
  }

  protected addable(): Item<Id>[] {
    return this.items().filter(({ id }) => this.repeats() || !this.ids().includes(id));
  }

  protected add(choice: number): void {
    const item = this.addable()[choice];
    if (item) this.changed.emit([...this.ids(), item.id]);
  }

  protected remove(place: number): void {
    this.changed.emit(this.ids().filter((_, index) => index !== place));
    this.focus(Math.min(place, this.ids().length - 2), 2);
  }

  protected move(place: number, by: -1 | 1): void {
    const ids = [...this.ids()];
    ids.splice(place + by, 0, ...ids.splice(place, 1));
    this.changed.emit(ids);
    this.focus(place + by, by === -1 ? 0 : 1);
  }

  /** The focus follows the item, so that pressing again moves it again. */
  private focus(place: number, button: number): void {
    afterNextRender(
      () => {
        const buttons = [...(this.host.querySelectorAll('li')[place]?.querySelectorAll('button') ?? [])];
        (
          [buttons[button], ...buttons].find((each) => each && !each.disabled) ??
          this.host.querySelector('select')
        )?.focus();
      },
      { injector: this.injector },
    );
  }
}
