import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import type { EventChange } from '@plunge/contracts';
import { OpenEvent } from '../state/open-event';
import { Autosave } from '../controls/autosave';
import { SaveNote } from '../controls/save-note';
import { Listing } from './listing';

@Component({
  selector: 'pc-event-settings',
  imports: [Listing, SaveNote],
  template: `
    @let values = saved.values();
    <div class="row spread">
      <h2>The event</h2>
      <pc-save-note [of]="saved" />
    </div>
    <div class="fields">
      <label class="field"
        ><span>Event name</span
        ><input #name [value]="values.name" (change)="saved.change({ name: name.value })"
      /></label>
      <label class="field">
        <span>Time zone</span>
        <select #zone (change)="saved.change({ timeZone: zone.value })">
          @for (each of zones(); track each) {
            <option [value]="each" [selected]="each === values.timeZone">
              {{ each.replaceAll('_', ' ') }}
            </option>
          }
        </select>
      </label>
    </div>
    <pc-listing />
  `,
  host: { class: 'card stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class EventSettings {
  private readonly event = inject(OpenEvent);
  protected readonly saved = new Autosave<EventChange>(
    () => {
      const details = this.event.details();
      return { name: details?.name, timeZone: details?.timeZone };
    },
    (change) => this.event.ask('PATCH ~', { body: change }),
  );

  // A browser's list leaves out UTC and a zone's other names, and the event may have one of those.
  protected readonly zones = computed(() => [
    ...new Set([...Intl.supportedValuesOf('timeZone'), 'UTC', this.event.timeZone()]),
  ]);
}
