import { ChangeDetectionStrategy, Component, input, output, signal } from '@angular/core';
import { injectTranslator } from '../ui/language';
import { tidyCode } from './address/fragment';

@Component({
  selector: 'pc-code-form',
  template: `
    <form class="stack tight" (submit)="open($event, code.value)">
      <label class="field">
        <span>{{ t('monitor.code') }}</span>
        <input
          #code
          [defaultValue]="tried()"
          autocapitalize="characters"
          autocomplete="off"
          autocorrect="off"
          spellcheck="false"
          enterkeyhint="go"
        />
      </label>
      @if (blank()) {
        <p class="notice warn" role="alert">{{ t('monitor.codeBlank') }}</p>
      }
      <button class="button primary">{{ t('monitor.openTable') }}</button>
    </form>
  `,
  styles: `
    input {
      font-size: 1.25rem;
      letter-spacing: 0.12em;
      text-transform: uppercase;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CodeForm {
  protected readonly t = injectTranslator();
  /** A code that opened no table, so that a typo can be seen and fixed. */
  readonly tried = input('');
  readonly opened = output();

  protected readonly blank = signal(false);

  protected open(event: Event, typed: string): void {
    event.preventDefault();
    const code = tidyCode(typed);
    this.blank.set(code === '');
    if (this.blank()) return;
    const hash = `#${code}`;
    // The same code again changes nothing in the address, but it still deserves another try.
    if (location.hash === hash) dispatchEvent(new Event('hashchange'));
    else location.hash = hash;
    this.opened.emit();
  }
}
