import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';

/** About how many ems a text takes in bold. It errs wide, since the room's fonts are not known. */
function emsOf(text: string): number {
  const widthOf = (letter: string): number => {
    if (/[^\u0020-\u052f\u2010-\u2027]|[MWmw@]/u.test(letter)) return 1.08;
    if (/[\sijlt.,'’-]/.test(letter)) return 0.42;
    return /\p{Lu}/u.test(letter) ? 0.78 : 0.68;
  };
  return [...text].reduce((sum, letter) => sum + widthOf(letter), 1);
}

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

  protected readonly ems = computed(() => emsOf(this.text()));
}
