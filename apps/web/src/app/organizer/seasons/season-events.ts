import { ChangeDetectionStrategy, Component, inject, input, signal } from '@angular/core';
import { Router, RouterLink } from '@angular/router';
import type { DeskSeason, EventList } from '@plunge/contracts';
import { request } from '../../connection/http';
import { injectTranslator } from '../../ui/language';
import { EventState } from '../../ui/season/event-state';
import { Attempt } from '../controls/attempt';
import { ConfirmButton } from '../controls/confirm-button';
import { Modal } from '../controls/modal';
import { Refusal } from '../controls/refusal';
import { EventPicker } from './event-picker';
import { OpenSeason } from './open-season';

/** A season's list of events, with adding and removing. */
@Component({
  selector: 'pc-season-events',
  imports: [ConfirmButton, EventPicker, EventState, Modal, Refusal, RouterLink],
  template: `
    <section class="card stack" aria-labelledby="season-events">
      <div class="row spread">
        <h2 id="season-events">{{ t('season.events') }}</h2>
        @if (view().isYours) {
          <button type="button" class="button compact" (click)="offer()">
            {{ t('season-desk.addEvents') }}
          </button>
        }
      </div>
      <pc-refusal [of]="listing" />
      @for (event of view().events; track event.id) {
        <div class="line">
          <div class="name">
            <strong [id]="'event-' + $index">
              @if (event.isYours) {
                <a [routerLink]="['/desk/events', event.id]">{{ event.name }}</a>
              } @else {
                {{ event.name }}
              }
            </strong>
            <pc-event-state [of]="event" />
          </div>
          @if (event.isYours || view().isYours) {
            <button
              type="button"
              class="button compact quiet"
              [attr.aria-describedby]="'event-' + $index"
              (click)="removing.failure.set(undefined); leaving.set(event)"
            >
              {{ t('season-desk.remove') }}
            </button>
          }
        </div>
      } @empty {
        <p class="soft">{{ t('season-desk.noEvents') }}</p>
      }
    </section>
    @if (offered(); as events) {
      <pc-modal [heading]="t('season-desk.addEvents')" (closed)="offered.set(undefined)">
        <pc-event-picker [events]="events" [(chosen)]="chosen" />
        <pc-confirm-button [of]="adding" (pressed)="add()">{{ t('season-desk.add') }}</pc-confirm-button>
      </pc-modal>
    }
    @if (leaving(); as event) {
      <pc-modal
        [heading]="t('season-desk.removeQuestion', { name: event.name })"
        (closed)="leaving.set(undefined)"
      >
        <p>{{ t('season-desk.removeEffect') }}</p>
        <pc-confirm-button danger [of]="removing" (pressed)="remove(event.id)">{{
          t('season-desk.confirmRemove')
        }}</pc-confirm-button>
      </pc-modal>
    }
  `,
  styles: `
    .line {
      display: flex;
      align-items: flex-start;
      justify-content: space-between;
      gap: 0.5rem;
    }
    .line .button {
      flex: none;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SeasonEvents {
  readonly view = input.required<DeskSeason>();

  protected readonly t = injectTranslator();
  private readonly season = inject(OpenSeason);
  private readonly router = inject(Router);
  protected readonly offered = signal<EventList['events'] | undefined>(undefined);
  protected readonly chosen = signal<string[]>([]);
  protected readonly leaving = signal<DeskSeason['events'][number] | undefined>(undefined);
  protected readonly listing = new Attempt();
  protected readonly adding = new Attempt();
  protected readonly removing = new Attempt();

  protected offer(): void {
    void this.listing.run(async () => {
      const { events } = await request('GET events');
      this.chosen.set([]);
      this.adding.failure.set(undefined);
      this.offered.set(events.filter(({ id }) => !this.view().events.some((held) => held.id === id)));
    });
  }

  protected async add(): Promise<void> {
    const body = { eventIds: this.chosen() };
    if (
      await this.season.change(this.adding, (seasonId) =>
        request('POST seasons/{seasonId}/events', { seasonId, body }),
      )
    )
      this.offered.set(undefined);
  }

  protected async remove(id: string): Promise<void> {
    const { isYours, events } = this.view();
    const isRemoved = await this.season.change(this.removing, async (seasonId) => {
      await request('DELETE seasons/{seasonId}/events/{id}', { seasonId, id });
      // Somebody else's season can be read only while it holds one of the organizer's events.
      if (!isYours && !events.some((event) => event.isYours && event.id !== id))
        await this.router.navigate(['/desk/seasons']);
    });
    if (isRemoved) this.leaving.set(undefined);
  }
}
