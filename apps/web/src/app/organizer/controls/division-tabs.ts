import { ChangeDetectionStrategy, Component, input, model } from '@angular/core';
import type { DeskDivision } from '@plunge/contracts';
import { injectTranslator } from '../../ui/language';

/** Picks a division. With only one there is nothing to pick, and it shows nothing. */
@Component({
  selector: 'pc-division-tabs',
  template: `
    <div class="row tight" role="group" [attr.aria-label]="t('controls.division')">
      @for (division of divisions(); track division.id) {
        <button
          type="button"
          class="button name"
          [attr.aria-pressed]="division.id === chosen()"
          (click)="chosen.set(division.id)"
        >
          {{ t.field(division, 'name') }}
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

  protected readonly t = injectTranslator();
}
