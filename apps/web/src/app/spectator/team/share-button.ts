import { ChangeDetectionStrategy, Component, ElementRef, signal, viewChild } from '@angular/core';
import { msg, type Message } from '@plunge/i18n';
import { Dialog } from '../../ui/dialog';
import { injectTranslator } from '../../ui/language';

/** Shares the open page. On plain HTTP a browser has no share sheet and no clipboard API, so there it shows the link to copy. */
@Component({
  selector: 'pc-share-button',
  imports: [Dialog],
  template: `
    <button type="button" class="button" (click)="share()">{{ t('spectator.share') }}</button>
    @if (link(); as text) {
      <pc-dialog [heading]="t('spectator.sharePage')" (closed)="link.set(undefined)">
        <label class="field">
          <span>{{ t('spectator.link') }}</span>
          <input #box readonly [value]="text" (focus)="box.select()" />
        </label>
        <div class="row">
          <button type="button" class="button primary" data-first (click)="copy()">
            {{ t('spectator.copy') }}
          </button>
          @let said = outcome();
          <span role="status">{{ said && t(said) }}</span>
        </div>
      </pc-dialog>
    }
  `,
  host: { class: 'no-print' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ShareButton {
  protected readonly t = injectTranslator();
  private readonly box = viewChild<ElementRef<HTMLInputElement>>('box');
  protected readonly link = signal<string | undefined>(undefined);
  protected readonly outcome = signal<Message | undefined>(undefined);

  protected async share(): Promise<void> {
    try {
      if ('share' in navigator) return await navigator.share({ title: document.title, url: location.href });
    } catch (error) {
      if (error instanceof DOMException && error.name === 'AbortError') return;
    }
    this.outcome.set(undefined);
    this.link.set(location.href);
  }

  protected copy(): void {
    this.box()?.nativeElement.select();
    this.outcome.set(document.execCommand('copy') ? msg('spectator.copied') : msg('spectator.copyByHand'));
  }
}
