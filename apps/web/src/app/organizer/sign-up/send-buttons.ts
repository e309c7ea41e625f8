import { ChangeDetectionStrategy, Component, inject, input, signal } from '@angular/core';
import type { DeskSchool } from '@plunge/contracts';
import { injectTranslator } from '../../ui/language';
import { copyText } from '../controls/copy-text';
import { SchoolLinks, type LinkMessage } from './school-links';

/** The two ways to send a new link. */
@Component({
  selector: 'pc-send-buttons',
  template: `
    <span role="status">
      @if (failed()) {
        <span class="field-fault">{{ t('sign-up.link.copyByHand') }}</span>
      } @else if (message().used; as used) {
        <span class="badge good">{{
          used === 'copied' ? t('sign-up.link.copied') : t('sign-up.link.opened')
        }}</span>
      }
    </span>
    <a
      class="button compact"
      target="_blank"
      rel="noopener"
      [class.primary]="!message().used"
      [href]="message().mailto"
      [attr.aria-describedby]="'school-' + school().id"
      (click)="links.noteUse(school().id, 'opened')"
      >{{ t('sign-up.link.email') }}</a
    >
    <button
      #button
      type="button"
      class="button compact"
      [attr.aria-describedby]="'school-' + school().id"
      (click)="copy(button)"
    >
      {{ t('sign-up.link.copy') }}
    </button>
  `,
  styles: `
    span:empty {
      position: absolute;
    }
  `,
  host: { class: 'no-box' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SendButtons {
  readonly school = input.required<DeskSchool>();
  readonly message = input.required<LinkMessage>();

  protected readonly t = injectTranslator();
  protected readonly links = inject(SchoolLinks);
  protected readonly failed = signal(false);

  protected copy(button: HTMLElement): void {
    this.failed.set(!copyText(this.message().body, button));
    getSelection()?.removeAllRanges();
    if (!this.failed()) this.links.noteUse(this.school().id, 'copied');
  }
}
