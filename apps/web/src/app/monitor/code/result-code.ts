import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { Side } from '@plunge/rules';
import { tally, type Sheet } from '@plunge/scoresheet';
import { resultCodes } from '@plunge/scoresheet/codes';
import { MatchResult } from '../../scoring/match/match-result';
import { injectTranslator } from '../../ui/language';
import { QrCode } from '../../ui/qr-code';

/** A submitted result as the desk takes it with no network: a code to scan, and one to type. */
@Component({
  selector: 'pc-result-code',
  imports: [MatchResult, QrCode],
  template: `
    @if (codes(); as codes) {
      <pc-qr-code [text]="codes.qr" [label]="t('result-code.label')" />
      <p class="small soft">{{ t('result-code.toType') }}</p>
      <p class="typed" translate="no">
        @for (group of codes.typed.split('-'); track $index) {
          <span>{{ group }}{{ $last ? '' : '-' }}</span>
        }
      </p>
      <pc-match-result [names]="names()" [points]="score().points" [decider]="score().decider" />
    }
  `,
  styles: `
    :host {
      display: block;
      text-align: center;
    }
    pc-qr-code {
      /* On a phone that is turned on its side, all of it still fits the screen. */
      width: min(100%, 24rem, 90dvh);
      margin: 0 auto 0.5rem;
    }
    .typed {
      margin-bottom: 0.75rem;
      font:
        700 1.15rem ui-monospace,
        Menlo,
        Consolas,
        monospace;
    }
    .typed span {
      display: inline-block;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ResultCode {
  protected readonly t = injectTranslator();
  readonly matchKey = input.required<string>();
  readonly sheet = input.required<Sheet>();
  readonly names = input.required<Record<Side, string>>();

  protected readonly codes = computed(() => resultCodes(this.matchKey(), this.sheet()));
  protected readonly score = computed(() => tally(this.sheet()));
}
