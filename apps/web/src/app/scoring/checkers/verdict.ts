import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  inject,
  input,
  output,
} from '@angular/core';
import { injectTranslator } from '../../ui/language';

/** A checker's finding. Nothing is recorded until the monitor takes it or overrules it, since the card always wins. */
@Component({
  selector: 'pc-verdict',
  template: `
    <p class="notice" role="alert" [class]="tone()"><ng-content /></p>
    <div class="pair">
      <button type="button" class="button primary two-line name" (click)="settled.emit(true)">
        {{ take() }}
      </button>
      <button type="button" class="button two-line name" (click)="settled.emit(false)">
        {{ t('scoring.overrule') }} <small>{{ instead() }}</small>
      </button>
    </div>
  `,
  host: { class: 'pad' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Verdict {
  readonly tone = input<'good' | 'bad' | 'plain'>('plain');
  readonly take = input.required<string>();
  readonly instead = input.required<string>();
  /** Whether the monitor agreed. */
  readonly settled = output<boolean>();

  protected readonly t = injectTranslator();

  constructor() {
    const { nativeElement: host } = inject<ElementRef<HTMLElement>>(ElementRef);
    // It follows the last card, which may be at the foot of the screen.
    afterNextRender(() => host.scrollIntoView({ block: 'nearest' }));
  }
}
