import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import type { Side } from '@plunge/rules';
import type { Tally } from '@plunge/scoresheet';
import { injectTranslator } from '../../ui/language';
import { shortNames } from '../../ui/short-names';
import { lastTapWords } from './last-tap';

/** Says what the last tap was, and takes it back. */
@Component({
  selector: 'pc-undo-button',
  template: `
    <button type="button" class="button" [disabled]="!lastTap()" (click)="undone.emit()">
      <svg viewBox="0 0 24 24" aria-hidden="true"><path d="M9 4 4 9l5 5M4 9h10a6 6 0 0 1 0 12h-3" /></svg>
      <span class="words"
        >{{ t('common.undo') }} <span class="soft last">{{ lastTap() }}</span></span
      >
    </button>
  `,
  styles: `
    :host {
      display: block;
      min-width: 0;
    }
    .button {
      justify-content: flex-start;
      width: 100%;
      height: 100%;
      padding: 0 0.5rem;
      line-height: 1.1;
      text-align: left;
    }
    svg {
      flex: none;
      width: 1.25rem;
      fill: none;
      stroke: currentcolor;
      stroke-width: 2.5;
      stroke-linecap: round;
      stroke-linejoin: round;
    }
    .words {
      min-width: 0;
    }
    .last {
      display: block;
      font-size: 0.78rem;
      font-weight: 500;
      line-height: 1.1;
      overflow-wrap: anywhere;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class UndoButton {
  readonly score = input.required<Tally>();
  readonly names = input.required<Record<Side, string>>();
  /** The name of some other tap to take back, or '' if there is none. */
  readonly instead = input<string>();
  readonly undone = output();

  protected readonly t = injectTranslator();
  protected readonly lastTap = computed(() => {
    const words = lastTapWords(this.score(), shortNames(this.names(), 20));
    return this.instead() ?? (words && this.t(words));
  });
}
