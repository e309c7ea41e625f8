import { ChangeDetectionStrategy, Component, computed, inject, input, linkedSignal } from '@angular/core';
import type { PastAction } from '@plunge/contracts';
import { injectTranslator } from '../../ui/language';
import { Attempt } from '../controls/attempt';
import { Refusal } from '../controls/refusal';
import { PastActions } from './past-actions';

@Component({
  selector: 'pc-undo-action',
  imports: [Refusal],
  template: `
    @if (action().state === 'undoable') {
      <button
        type="button"
        class="button compact"
        [attr.aria-description]="t.field(action(), 'summary')"
        [attr.aria-disabled]="attempt().busy()"
        (click)="undo()"
      >
        {{ t(action().isUndo ? 'desk-history.redo' : 'common.undo') }}
      </button>
    } @else if (action().state === 'undone') {
      <span class="badge plain">{{ t('desk-history.undone') }}</span>
    }
    <pc-refusal [of]="attempt()" />
  `,
  host: { class: 'no-box' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class UndoAction {
  protected readonly t = injectTranslator();
  readonly action = input.required<PastAction>();

  private readonly past = inject(PastActions);
  /** A refusal belongs to the action that it was about. */
  protected readonly attempt = linkedSignal({
    source: computed(() => this.action().id),
    computation: () => new Attempt(),
  });

  protected undo(): void {
    void this.attempt().run(() => this.past.undo(this.action()));
  }
}
