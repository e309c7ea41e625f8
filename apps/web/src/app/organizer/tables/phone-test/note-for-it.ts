import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { copyText } from '../../controls/copy-text';
import { OpenEvent } from '../../state/open-event';
import { PhoneAddress } from '../../state/phone-address';
import { injectTranslator } from '../../../ui/language';

/** What the school's IT staff need to know, ready to paste into an email. */
@Component({
  selector: 'pc-note-for-it',
  template: `
    <h2>{{ t('network.note') }}</h2>
    @if (place(); as place) {
      <div #note class="note stack tight name">
        @if (address.system() === 'hosted') {
          <p>{{ t('network.noteHosted', { origin: place.origin }) }}</p>
          <p>{{ t('network.noteHostedAsk', { host: place.host, port: place.port }) }}</p>
        } @else {
          <p>{{ t('network.noteLaptop', { origin: place.origin }) }}</p>
          @switch (address.system()) {
            @case ('windows') {
              <p>{{ t('network.noteWindows', { port: place.port }) }}</p>
            }
            @case ('macos') {
              <p>{{ t('network.noteMac', { port: place.port }) }}</p>
            }
            @default {
              <p>{{ t('network.noteLinux', { port: place.port }) }}</p>
            }
          }
          <p>{{ t('network.noteIsolation', { host: place.host }) }}</p>
        }
        @if (event.details()?.wifi; as wifi) {
          <p>{{ t('network.noteWifi', { name: wifi.name }) }}</p>
        }
      </div>
      <div class="row">
        <button type="button" class="button" (click)="copy(note)">{{ t('network.copy') }}</button>
        <p role="status">
          @if (copied()) {
            {{ t('network.copied') }}
          } @else if (copied() === false) {
            {{ t('network.copyByHand') }}
          }
        </p>
      </div>
    }
  `,
  styles: `
    .note {
      max-width: 48rem;
      padding-left: 1rem;
      border-left: 3px solid var(--line);
    }
  `,
  host: { class: 'card stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class NoteForIt {
  protected readonly t = injectTranslator();
  protected readonly event = inject(OpenEvent);
  protected readonly address = inject(PhoneAddress);
  protected readonly copied = signal<boolean | undefined>(undefined);

  protected readonly place = computed(() => {
    const origin = this.address.current();
    if (!origin) return undefined;
    const { hostname, port, protocol } = new URL(origin);
    return { origin, host: hostname, port: port || (protocol === 'https:' ? '443' : '80') };
  });

  protected copy(note: HTMLElement): void {
    this.copied.set(copyText(note.innerText, note));
  }
}
