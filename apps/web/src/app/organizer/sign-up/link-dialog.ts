import { ChangeDetectionStrategy, Component, computed, inject, input, output } from '@angular/core';
import type { DeskSchool } from '@plunge/contracts';
import { injectTranslator } from '../../ui/language';
import { QrCode } from '../../ui/qr-code';
import { Attempt } from '../controls/attempt';
import { Modal } from '../controls/modal';
import { Refusal } from '../controls/refusal';
import { SchoolLinks } from './school-links';
import { SendButtons } from './send-buttons';

/** One school's link: its message while it is new, and the way to replace or end it. */
@Component({
  selector: 'pc-link-dialog',
  imports: [Modal, QrCode, Refusal, SendButtons],
  template: `
    <pc-modal [heading]="t('sign-up.link.title', { school: school().name })" (closed)="closed.emit()">
      @if (links.messages().get(school().id); as message) {
        <div class="row">
          <pc-qr-code [label]="t('sign-up.link.qrCode')" [text]="message.link" />
          <label class="field grow">
            <span>{{ t('sign-up.link.private') }}</span>
            <input #box readonly [value]="message.link" (focus)="box.select()" />
            <small>{{ t('sign-up.link.privateHint') }}</small>
          </label>
        </div>
        <label class="field">
          <span>{{ t('sign-up.link.message') }}</span>
          <textarea readonly rows="9" [lang]="message.language" [value]="message.body"></textarea>
        </label>
        <div class="row"><pc-send-buttons [school]="school()" [message]="message" /></div>
      } @else {
        <p role="status">{{ isLinked() ? t('sign-up.link.cannotShow') : t('sign-up.link.none') }}</p>
      }
      @if (isLinked()) {
        <p class="soft small">{{ t('sign-up.link.endHint') }}</p>
      }
      <pc-refusal [of]="attempt" />
      <div class="row spread">
        <button type="button" class="button" [attr.aria-disabled]="attempt.busy()" (click)="replace()" #make>
          {{ isLinked() ? t('sign-up.link.replace') : t('sign-up.link.make') }}
        </button>
        @if (isLinked()) {
          <button type="button" class="button danger" (click)="end(make)">{{ t('sign-up.link.end') }}</button>
        }
      </div>
    </pc-modal>
  `,
  styles: `
    :host {
      --dialog-width: 42rem;
    }
    pc-qr-code {
      width: 8rem;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LinkDialog {
  readonly school = input.required<DeskSchool>();
  readonly closed = output();

  protected readonly t = injectTranslator();
  protected readonly links = inject(SchoolLinks);
  protected readonly attempt = new Attempt();
  protected readonly isLinked = computed(() => this.links.linked()?.has(this.school().id));

  protected replace(): void {
    void this.attempt.run(() => this.links.replace([this.school()]));
  }

  protected async end(next: HTMLElement): Promise<void> {
    if (await this.attempt.run(() => this.links.end(this.school().id))) next.focus();
  }
}
