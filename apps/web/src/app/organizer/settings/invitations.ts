import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { dated, type Message } from '@plunge/i18n';
import { injectTranslator } from '../../ui/language';
import { QrCode } from '../../ui/qr-code';
import { OpenEvent } from '../state/open-event';
import { PhoneAddress } from '../state/phone-address';
import { Attempt } from '../controls/attempt';
import { ScrollIntoView } from '../controls/scroll-into-view';
import { Refusal } from '../controls/refusal';

/** The invitations that can still be used, and the way to make another. */
@Component({
  selector: 'pc-invitations',
  imports: [ScrollIntoView, QrCode, Refusal],
  template: `
    @if (unused().length > 0) {
      <h2>{{ t('settings.invitations.unused') }}</h2>
      <ul class="plain-list stack">
        @for (invitation of unused(); track invitation.id) {
          <li class="stack tight">
            <div class="row">
              <span class="name grow" [id]="'invitation-' + $index">
                {{ t('settings.invitations.madeBy', { name: invitation.by, when: when(invitation.madeAt) }) }}
              </span>
              <button
                type="button"
                class="button compact"
                [attr.aria-describedby]="'invitation-' + $index"
                (click)="cancel(invitation.id)"
              >
                {{ t('settings.invitations.cancel') }}
              </button>
            </div>
            @if (invitation.id === made()?.id) {
              <div class="notice row" [pcScrollIntoView]="link()">
                <pc-qr-code [label]="t('settings.invitations.qrCode')" [text]="link()" />
                <label class="field grow">
                  <span>{{ t('settings.invitations.link') }}</span>
                  <input #box readonly [value]="link()" (focus)="box.select()" />
                  <small>{{ t('settings.invitations.linkHint') }}</small>
                </label>
              </div>
            }
          </li>
        }
      </ul>
    }
    <pc-refusal [of]="attempt" />
    <div class="row">
      <button type="button" class="button compact" [attr.aria-disabled]="attempt.busy()" (click)="invite()">
        {{ t('settings.invitations.invite') }}
      </button>
    </div>
  `,
  styles: `
    pc-qr-code {
      width: 9rem;
    }
  `,
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Invitations {
  protected readonly t = injectTranslator();
  private readonly event = inject(OpenEvent);
  private readonly address = inject(PhoneAddress);
  private readonly list = this.event.fetched('GET ~/invitations', () => ({}));

  protected readonly attempt = new Attempt();
  protected readonly unused = computed(() => this.list()?.invitations ?? []);
  /** The server keeps no secret, so only the one that was just made here has a link to show. */
  protected readonly made = signal<{ id: string | undefined; token: string } | undefined>(undefined);
  protected readonly link = computed(
    () => `${this.address.current() ?? location.origin}/desk/join#${this.made()?.token}`,
  );

  protected when(at: number): Message {
    const timeZone = this.event.timeZone();
    return dated(at, { dateStyle: 'medium', timeStyle: 'short', timeZone });
  }

  protected invite(): void {
    void this.attempt.run(async () => {
      const { token } = await this.event.ask('POST ~/invitations');
      const { invitations } = await this.event.ask('GET ~/invitations');
      this.made.set({ id: invitations.findLast(({ isYours }) => isYours)?.id, token });
    });
  }

  protected cancel(id: string): void {
    void this.attempt.run(() => this.event.ask('DELETE ~/invitations/{invitationId}', { invitationId: id }));
  }
}
