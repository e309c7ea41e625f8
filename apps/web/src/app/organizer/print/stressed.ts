import { ChangeDetectionStrategy, Component, input } from '@angular/core';

/** A message from `t.parts`, with each of its tagged parts in bold. */
@Component({
  selector: 'pc-stressed',
  template: `
    @for (part of parts(); track $index) {
      @if ($odd) {
        <b>{{ part }}</b>
      } @else {
        <span>{{ part }}</span>
      }
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Stressed {
  readonly parts = input.required<string[]>();
}
