import { ChangeDetectionStrategy, Component, input, model } from '@angular/core';
import type { DeskDivision } from '@plunge/contracts';

/** Picks a division. With only one there is nothing to pick, and it shows nothing. */
@Component({
  selector: 'pc-division-tabs',
  template: `
    <div class="row tight" role="group" aria-label="Division">
      @for (division of divisions(); track division.id) {
        <button
          type="button"
          class="button name"
          [attr.aria-pressed]="division.id === chosen()"
          (click)="chosen.set(division.id)"
        >
          {{ division.name }}
        </button>
      }
    </div>
  `,
  host: { '[hidden]': 'divisions().length < 2' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class DivisionTabs {
  readonly divisions = input.required<readonly DeskDivision[]>();
  readonly chosen = model.required<string | undefined>();
}
