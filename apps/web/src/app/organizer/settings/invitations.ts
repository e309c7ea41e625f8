import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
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
      <h3>Unused invitations</h3>
      <ul class="plain-list stack">
        @for (invitation of unused(); track invitation.id) {
          <li class="stack tight">
            <div class="row">
              <span class="name grow" [id]="'invitation-' + $index">
                Made by {{ invitation.by }} on {{ when(invitation.madeAt) }}
              </span>
              <button
                type="button"
                class="button compact"
                [attr.aria-describedby]="'invitation-' + $index"
                (click)="cancel(invitation.id)"
              >
                Cancel the invitation
              </button>
            </div>
            @if (invitation.id === made()?.id) {
              <div class="notice row" [pcScrollIntoView]="link()">
                <pc-qr-code label="The invitation as a QR code" [text]="link()" />
                <label class="field grow">
                  <span>Invitation link</span>
                  <input #box readonly [value]="link()" (focus)="box.select()" />
                  <small
                    >It works once, within 30 days, and is shown only now. Whoever opens it can run this
                    event, and sees the children's names.</small
                  >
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
        Invite an organizer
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

  protected when(at: number): string {
    const timeZone = this.event.timeZone();
    return new Intl.DateTimeFormat('en-US', { dateStyle: 'medium', timeStyle: 'short', timeZone }).format(at);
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
