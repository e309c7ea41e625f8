import { ChangeDetectionStrategy, Component, computed, inject, output, signal } from '@angular/core';
import { injectTranslator } from '../../ui/language';
import { Attempt } from '../controls/attempt';
import { ConfirmButton } from '../controls/confirm-button';
import { Modal } from '../controls/modal';
import { SignUp } from '../state/sign-up';
import { SchoolLinks } from './school-links';

/** New links for many schools, as when the page was closed before they were sent. */
@Component({
  selector: 'pc-replace-links-dialog',
  imports: [ConfirmButton, Modal],
  template: `
    <pc-modal [heading]="t('sign-up.replace.title')" (closed)="closed.emit()">
      <p>{{ t('sign-up.replace.hint') }}</p>
      <fieldset>
        <legend>{{ t('sign-up.replace.which') }}</legend>
        @if (silent().length) {
          <label class="choice"
            ><input type="radio" name="which" [checked]="!ofAll()" (change)="wantsAll.set(false)" />{{
              t('sign-up.replace.silent', { count: silent().length })
            }}</label
          >
        }
        <label class="choice"
          ><input type="radio" name="which" [checked]="ofAll()" (change)="wantsAll.set(true)" />{{
            t('sign-up.replace.all', { count: linked().length })
          }}</label
        >
      </fieldset>
      <pc-confirm-button danger [of]="attempt" (pressed)="replace()">
        {{ t('sign-up.replace.confirm', { count: chosen().length }) }}
      </pc-confirm-button>
    </pc-modal>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ReplaceLinksDialog {
  readonly closed = output();

  protected readonly t = injectTranslator();
  private readonly links = inject(SchoolLinks);
  private readonly signUp = inject(SignUp);
  protected readonly attempt = new Attempt();
  protected readonly wantsAll = signal(false);

  protected readonly linked = computed(() =>
    this.signUp.schools().filter(({ id }) => this.links.linked()?.has(id)),
  );
  protected readonly silent = computed(() => this.linked().filter(({ answeredAt }) => answeredAt === null));
  protected readonly ofAll = computed(() => this.wantsAll() || this.silent().length === 0);
  protected readonly chosen = computed(() => (this.ofAll() ? this.linked() : this.silent()));

  protected async replace(): Promise<void> {
    if (await this.attempt.run(() => this.links.replace(this.chosen()))) this.closed.emit();
  }
}
