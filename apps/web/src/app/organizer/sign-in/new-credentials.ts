import { ChangeDetectionStrategy, Component, model, signal } from '@angular/core';
import { FormsModule } from '@angular/forms';
import { FocusFirst } from '../controls/focus-first';

/** The fields in which a new organizer chooses how to sign in. */
@Component({
  selector: 'pc-new-credentials',
  imports: [FocusFirst, FormsModule],
  template: `
    <label class="field"
      ><span>Your name</span
      ><input name="name" autocomplete="username" required pcFocusFirst [(ngModel)]="name"
    /></label>
    <div class="field">
      <label class="field">
        <span>Password</span>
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
      <small id="password-hint">At least 8 characters.</small>
    </div>
    <label class="choice"><input type="checkbox" [(ngModel)]="shown" />Show what I type</label>
  `,
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class NewCredentials {
  readonly name = model.required<string>();
  readonly password = model.required<string>();
  protected readonly shown = signal(false);
}
