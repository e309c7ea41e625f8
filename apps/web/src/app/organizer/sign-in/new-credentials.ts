import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  inject,
  input,
  model,
  signal,
} from '@angular/core';
import { FormsModule } from '@angular/forms';
import { injectTranslator } from '../../ui/language';

/** The fields in which a new organizer chooses how to sign in. */
@Component({
  selector: 'pc-new-credentials',
  imports: [FormsModule],
  template: `
    <label class="field"
      ><span>{{ t('home.yourName') }}</span
      ><input name="name" autocomplete="username" required [readOnly]="named()" [(ngModel)]="name"
    /></label>
    <div class="field">
      <label class="field">
        <span>{{ t('home.password') }}</span>
        <input
          name="password"
          autocomplete="new-password"
          minlength="8"
          required
          aria-describedby="password-hint"
          [type]="shown() ? 'text' : 'password'"
          [(ngModel)]="password"
        />
      </label>
      <small id="password-hint">{{ t('home.passwordHint') }}</small>
    </div>
    <label class="choice"><input type="checkbox" [(ngModel)]="shown" />{{ t('home.showPassword') }}</label>
  `,
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class NewCredentials {
  readonly name = model.required<string>();
  readonly password = model.required<string>();
  /** The name was chosen by whoever sent the link. */
  readonly named = input(false);

  protected readonly t = injectTranslator();
  protected readonly shown = signal(false);

  constructor() {
    const fields = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    afterNextRender(() => fields.querySelector<HTMLElement>('input:not([readonly])')?.focus());
  }
}
