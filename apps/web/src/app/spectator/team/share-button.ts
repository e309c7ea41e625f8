import { ChangeDetectionStrategy, Component, ElementRef, signal, viewChild } from '@angular/core';
import { Dialog } from '../../ui/dialog';

/** Shares the open page. On plain HTTP a browser has no share sheet and no clipboard API, so there it shows the link to copy. */
@Component({
  selector: 'pc-share-button',
  imports: [Dialog],
  template: `
    <button type="button" class="button" (click)="share()">Share</button>
    @if (link(); as text) {
      <pc-dialog heading="Share this page" (closed)="link.set(undefined)">
        <label class="field">
          <span>Link</span>
          <input #box readonly [value]="text" (focus)="box.select()" />
        </label>
        <div class="row">
          <button type="button" class="button primary" data-first (click)="copy()">Copy the link</button>
          <span role="status">{{ outcome() }}</span>
        </div>
      </pc-dialog>
    }
  `,
  host: { class: 'no-print' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ShareButton {
  private readonly box = viewChild<ElementRef<HTMLInputElement>>('box');
  protected readonly link = signal<string | undefined>(undefined);
  protected readonly outcome = signal('');

  protected async share(): Promise<void> {
    try {
      if ('share' in navigator) return await navigator.share({ title: document.title, url: location.href });
    } catch (error) {
      if (error instanceof DOMException && error.name === 'AbortError') return;
    }
    this.outcome.set('');
    this.link.set(location.href);
  }

  protected copy(): void {
    this.box()?.nativeElement.select();
    this.outcome.set(document.execCommand('copy') ? 'Copied.' : 'Select the link and copy it.');
  }
}
