import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { injectTranslator } from '../../ui/language';
import { OpenEvent } from '../state/open-event';
import { Attempt } from '../controls/attempt';
import { ConfirmButton } from '../controls/confirm-button';
import { Modal } from '../controls/modal';
import { Invitations } from './invitations';

@Component({
  selector: 'pc-organizers-screen',
  imports: [ConfirmButton, Invitations, Modal],
  template: `
    <div>
      <h1>{{ t('frame.screen.organizers') }}</h1>
      <p class="soft">{{ t('settings.organizers.intro') }}</p>
    </div>
    <section class="card stack">
      <ul class="plain-list stack tight">
        @for (organizer of organizers(); track organizer.id) {
          <li class="row">
            <span class="name">{{ organizer.name }}</span>
            @if (organizer.isYou) {
              <span class="badge plain">{{ t('settings.organizers.you') }}</span>
            }
            @if (organizer.isFirst) {
              <span class="badge plain">{{ t('settings.organizers.first') }}</span>
            }
            @if (organizer.removable) {
              <button
                type="button"
                class="button compact danger"
                [attr.aria-label]="t('settings.organizers.removeNamed', { name: organizer.name })"
                (click)="attempt.failure.set(undefined); leaving.set(organizer)"
              >
                {{ t('settings.organizers.remove') }}
              </button>
            }
          </li>
        }
      </ul>
      <pc-invitations />
    </section>
    @if (leaving(); as organizer) {
      <pc-modal
        [heading]="t('settings.organizers.removeQuestion', { name: organizer.name })"
        (closed)="leaving.set(undefined)"
      >
        <p>
          {{ t('settings.organizers.removeEffect') }}
        </p>
        <pc-confirm-button danger [of]="attempt" (pressed)="remove(organizer.id)">
          {{ t('settings.organizers.confirmRemove') }}
        </pc-confirm-button>
      </pc-modal>
    }
  `,
  host: { class: 'screen' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class OrganizersScreen {
  protected readonly t = injectTranslator();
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
