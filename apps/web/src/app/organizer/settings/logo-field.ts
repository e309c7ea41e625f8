import { ChangeDetectionStrategy, Component, computed, ElementRef, inject } from '@angular/core';
import { logoUrl } from '../../connection/logo-url';
import { injectTranslator } from '../../ui/language';
import { Attempt } from '../controls/attempt';
import { FileButton } from '../controls/file-button';
import { Refusal } from '../controls/refusal';
import { OpenEvent } from '../state/open-event';
import { shrinkLogo } from './shrink-logo';

@Component({
  selector: 'pc-logo-field',
  imports: [FileButton, Refusal],
  template: `
    <fieldset class="field">
      <legend>{{ t('details.logo') }}</legend>
      <div class="row">
        @if (logo(); as logo) {
          <img [src]="logo" [alt]="t('about.logo')" width="80" height="80" />
        }
        <pc-file-button
          accept="image/png,image/jpeg,image/webp"
          [busy]="attempt.busy()"
          (chosen)="set($event)"
          >{{ t(logo() ? 'details.replaceLogo' : 'details.chooseLogo') }}</pc-file-button
        >
        @if (logo()) {
          <button type="button" class="button" [attr.aria-disabled]="attempt.busy()" (click)="remove()">
            {{ t('details.removeLogo') }}
          </button>
        }
      </div>
      <small>{{ t('details.logoHint') }}</small>
      <pc-refusal [of]="attempt" />
    </fieldset>
  `,
  styles: `
    legend {
      margin-bottom: 0.25rem;
    }
    img {
      padding: 0.25rem;
      border: 1px solid var(--line);
      border-radius: var(--radius);
      background: #fff;
      object-fit: contain;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LogoField {
  protected readonly t = injectTranslator();
  private readonly event = inject(OpenEvent);
  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  protected readonly attempt = new Attempt();
  protected readonly logo = computed(() => logoUrl(this.event.details()?.slug, this.event.details()?.logoId));

  protected set(file: File): void {
    void this.attempt.run(async () => this.event.ask('PUT ~/logo', { body: await shrinkLogo(file) }));
  }

  protected async remove(): Promise<void> {
    // The button that was pressed goes away, and would take the keyboard's focus with it.
    if (await this.attempt.run(() => this.event.ask('DELETE ~/logo')))
      this.host.querySelector('button')?.focus();
  }
}
