import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import type { Invitation, OrganizerList } from '@plunge/contracts';
import { QrCode } from '../../ui/qr-code';
import { OpenEvent } from '../event/open-event';
import { PhoneAddress } from '../event/phone-address';
import { Attempt } from '../parts/attempt';
import { Refusal } from '../parts/refusal';

@Component({
  selector: 'pc-organizers',
  imports: [QrCode, Refusal],
  template: `
    <section class="card stack">
      <div class="row spread">
        <h2>Organizers</h2>
        <button type="button" class="button compact" (click)="invite()">Invite an organizer</button>
      </div>
      <ul class="plain-list stack tight">
        @for (organizer of organizers(); track organizer.id) {
          <li class="row">
            <span class="name">{{ organizer.name }}</span>
            @if (organizer.isYou) {
              <span class="badge plain">You</span>
            } @else {
              <button
                type="button"
                class="button compact danger"
                [attr.aria-label]="'Take off the event: ' + organizer.name"
                (click)="remove(organizer.id)"
              >
                Take off the event
              </button>
            }
          </li>
        }
      </ul>
      @if (link(); as link) {
        <div class="notice row">
          <pc-qr-code label="The invitation as a QR code" [text]="link" />
          <label class="field grow">
            <span>Invitation link</span>
            <input #box readonly [value]="link" (focus)="box.select()" />
            <small
              >It works once. Whoever opens it can do all that you can in this event, and sees the children's
              names.</small
            >
          </label>
        </div>
      }
      <pc-refusal [of]="attempt" />
    </section>
  `,
  styles: `
    pc-qr-code {
      width: 9rem;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Organizers {
  private readonly event = inject(OpenEvent);
  private readonly address = inject(PhoneAddress);
  private readonly token = signal<string | undefined>(undefined);
  private readonly list = this.event.fetched<OrganizerList>('/organizers');

  protected readonly attempt = new Attempt();
  protected readonly organizers = computed(() => this.list()?.organizers ?? []);
  protected readonly link = computed(
    () => this.token() && `${this.address.current() ?? location.origin}/desk/join#${this.token()}`,
  );

  protected invite(): void {
    void this.attempt.run(async () =>
      this.token.set((await this.event.ask<Invitation>('POST', '/invitations')).token),
    );
  }

  protected remove(organizerId: string): void {
    void this.attempt.run(() => this.event.ask('DELETE', `/organizers/${organizerId}`));
  }
}
