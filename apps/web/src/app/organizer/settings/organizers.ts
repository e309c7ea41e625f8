import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { OpenEvent } from '../state/open-event';
import { Attempt } from '../controls/attempt';
import { ConfirmButton } from '../controls/confirm-button';
import { Modal } from '../controls/modal';
import { Invitations } from './invitations';

@Component({
  selector: 'pc-organizers',
  imports: [ConfirmButton, Invitations, Modal],
  template: `
    <section class="card stack">
      <h2>Organizers</h2>
      <ul class="plain-list stack tight">
        @for (organizer of organizers(); track organizer.id) {
          <li class="row">
            <span class="name">{{ organizer.name }}</span>
            @if (organizer.isYou) {
              <span class="badge plain">You</span>
            }
            @if (organizer.isFirst) {
              <span class="badge plain">First organizer</span>
            }
            @if (organizer.removable) {
              <button
                type="button"
                class="button compact danger"
                [attr.aria-label]="'Take off the event: ' + organizer.name"
                (click)="attempt.failure.set(undefined); leaving.set(organizer)"
              >
                Take off the event
              </button>
            }
          </li>
        }
      </ul>
      <pc-invitations />
    </section>
    @if (leaving(); as organizer) {
      <pc-modal [heading]="'Take ' + organizer.name + ' off the event?'" (closed)="leaving.set(undefined)">
        <p>
          Their desk closes at once, and every unused invitation to this event is canceled. To come back, they
          will need a new invitation.
        </p>
        <pc-confirm-button danger [of]="attempt" (pressed)="remove(organizer.id)">
          Take them off
        </pc-confirm-button>
      </pc-modal>
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Organizers {
  private readonly event = inject(OpenEvent);
  private readonly list = this.event.fetched('GET ~/organizers', () => ({}));

  protected readonly attempt = new Attempt();
  protected readonly organizers = computed(() => this.list()?.organizers ?? []);
  protected readonly leaving = signal<{ id: string; name: string } | undefined>(undefined);

  protected async remove(organizerId: string): Promise<void> {
    if (await this.attempt.run(() => this.event.ask('DELETE ~/organizers/{organizerId}', { organizerId })))
      this.leaving.set(undefined);
  }
}
