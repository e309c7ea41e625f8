import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { allOf } from '@plunge/i18n';
import type { President } from '@plunge/rules';
import { injectTranslator } from '../ui/language';

/** Stars that jump up for a right answer, and the news of anybody who is now mastered. */
@Component({
  selector: 'pc-cheer',
  template: `
    <div class="stars" aria-hidden="true" [hidden]="!won()">
      @for (star of [1, 2, 3]; track star) {
        <span class="star won" [style.animation-delay.ms]="star * 120"></span>
      }
    </div>
    <ng-content />
    @if (mastered().length) {
      <p class="notice good">{{ t('practice.nowMastered', { names: names() }) }}</p>
    }
  `,
  styles: `
    :host {
      text-align: center;
    }
    .stars {
      font-size: 3rem;
      line-height: 1;
    }
    .won {
      animation: jump 0.5s ease-out backwards;
    }
    @keyframes jump {
      from {
        transform: scale(0) rotate(-90deg);
      }
      60% {
        transform: translateY(-0.5rem) scale(1.3);
      }
    }
  `,
  host: { class: 'stack tight' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Cheer {
  readonly won = input.required<boolean>();
  readonly mastered = input.required<readonly President[]>();

  protected readonly t = injectTranslator();
  protected readonly names = computed(() => allOf(this.mastered().map(({ name }) => name)));
}
