import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { injectTranslator } from '../../ui/language';
import type { Autosave } from './autosave';
import { ScrollIntoView } from './scroll-into-view';

/** Says "Saved", or why not, in the part of the screen where the change was made. */
@Component({
  selector: 'pc-save-note',
  imports: [ScrollIntoView],
  template: `
    <span role="status">
      @if (outcome() && !outcome()?.failure) {
        <span class="badge good">{{ t('controls.saved') }}</span>
      }
    </span>
    @if (outcome()?.failure; as failure) {
      <p class="notice bad" role="alert" [pcScrollIntoView]="failure">
        {{ t('controls.notSaved', { reason: failure.said }) }}
      </p>
    }
  `,
  styles: `
    :host {
      display: contents;
    }
    p {
      width: 100%;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SaveNote {
  readonly of = input.required<Pick<Autosave<object>, 'outcome'>>();
  readonly place = input('');

  protected readonly t = injectTranslator();
  protected readonly outcome = computed(() => {
    const outcome = this.of().outcome();
    return outcome?.place === this.place() ? outcome : undefined;
  });
}
