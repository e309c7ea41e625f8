import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { emsOf } from '../ui/fit-text';

/** The room's own bold font may be wider than the one that the estimate is for. */
const WIDER = 1.12;

/** A name that is never cut short, since two may differ only at the end. A long one shrinks, then takes two lines. */
@Component({
  selector: 'pc-fitted-text',
  template: `<span [style.--ems]="ems()">{{ text() }}</span>`,
  styles: `
    :host {
      display: block;
      flex: 1;
      min-width: 0;
      container-type: inline-size;
    }
    span {
      display: block;
      font-size: min(1em, max(100cqw / var(--ems), min(0.7em, 175cqw / var(--ems))));
      line-height: 1.05;
      overflow-wrap: anywhere;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class FittedText {
  readonly text = input.required<string>();

  protected readonly ems = computed(() => emsOf(this.text()) * WIDER + 1);
}
