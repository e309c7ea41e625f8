import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { OpenEvent } from '../../state/open-event';
import { PhoneAddress } from '../../state/phone-address';

/** What the school's IT staff need to know, ready to paste into an email. */
@Component({
  selector: 'pc-note-for-it',
  template: `
    <h2>A note to send to IT</h2>
    @if (place(); as place) {
      <div #note class="note stack tight name">
        @if (address.system() === 'hosted') {
          <p>
            We are holding a HistoryPlunge tournament. Volunteers keep score on their phones at
            {{ place.origin }}, and cannot open it.
          </p>
          <p>
            Please allow {{ place.host }} on TCP port {{ place.port }}, with WebSockets if possible, from the
            Wi-Fi that visitors use. Its certificate must be one that personal phones trust.
          </p>
        } @else {
          <p>
            We are holding a HistoryPlunge tournament. Volunteers keep score on their phones, which must reach
            my laptop at {{ place.origin }}. It needs no access from the internet.
          </p>
          @switch (address.system()) {
            @case ('windows') {
              <p>
                Please allow inbound TCP port {{ place.port }} in the laptop's Windows firewall, for every
                network profile. Please also remove any inbound rule that blocks node.exe, since that
                overrides the rule that allows it.
              </p>
            }
            @case ('macos') {
              <p>
                Please allow incoming connections to the program “node”, on TCP port {{ place.port }}, in the
                laptop's macOS firewall.
              </p>
            }
            @default {
              <p>Please allow inbound TCP port {{ place.port }} in the laptop's firewall.</p>
            }
          }
          <p>
            Please let devices on the Wi-Fi reach {{ place.host }} on that port (client isolation must not
            apply to it), and reserve that address for the laptop, since it is printed in QR codes.
          </p>
        }
        @if (event.details()?.wifi; as wifi) {
          <p>The phones will be on the Wi-Fi “{{ wifi.name }}”.</p>
        }
      </div>
      <div class="row">
        <button type="button" class="button" (click)="copy(note)">Copy the note</button>
        <p role="status">
          @if (copied()) {
            Copied. Paste it into an email.
          } @else if (copied() === false) {
            The note is selected. Copy it with your keyboard.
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
  protected readonly event = inject(OpenEvent);
  protected readonly address = inject(PhoneAddress);
  protected readonly copied = signal<boolean | undefined>(undefined);

  protected readonly place = computed(() => {
    const origin = this.address.current();
    if (!origin) return undefined;
    const { hostname, port, protocol } = new URL(origin);
    return { origin, host: hostname, port: port || (protocol === 'https:' ? '443' : '80') };
  });

  /** Plain HTTP has no clipboard API. The note goes as plain text, or the dark theme's colors would go with it. */
  protected copy(note: HTMLElement): void {
    const asText = (event: ClipboardEvent): void => {
      event.clipboardData?.setData('text/plain', note.innerText);
      event.preventDefault();
    };
    getSelection()?.selectAllChildren(note);
    document.addEventListener('copy', asText);
    this.copied.set(document.execCommand('copy'));
    document.removeEventListener('copy', asText);
  }
}
