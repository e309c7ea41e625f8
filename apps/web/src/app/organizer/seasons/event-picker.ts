import { ChangeDetectionStrategy, Component, computed, input, model } from '@angular/core';
import type { EventList } from '@plunge/contracts';
import { isRehearsal } from '@plunge/tournament';
import { GlanceLine } from '../../ui/glance-line';
import { injectTranslator } from '../../ui/language';

/** Checkboxes for the organizer's events that a season can take. */
@Component({
  selector: 'pc-event-picker',
  imports: [GlanceLine],
  template: `
    <fieldset>
      <legend>{{ t('season.events') }}</legend>
      @for (event of offered(); track event.id) {
        <label class="choice">
          <input
            #box
            type="checkbox"
            [checked]="chosen().includes(event.id)"
            (change)="choose(event.id, box.checked)"
          />
          <span class="name"
            >{{ event.name }}&ngsp;<small><pc-glance-line [of]="event" /></small
          ></span>
        </label>
      } @empty {
        <p class="soft">{{ t('season-desk.noEventsToAdd') }}</p>
      }
    </fieldset>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class EventPicker {
  readonly events = input.required<EventList['events']>();
  readonly chosen = model.required<string[]>();

  protected readonly t = injectTranslator();
  protected readonly offered = computed(() => this.events().filter(({ id }) => !isRehearsal(id)));

  protected choose(eventId: string, isChosen: boolean): void {
    this.chosen.update((ids) => [...ids.filter((id) => id !== eventId), ...(isChosen ? [eventId] : [])]);
  }
}
