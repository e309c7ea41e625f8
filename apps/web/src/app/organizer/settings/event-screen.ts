import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import type { EventChange } from '@plunge/contracts';
import { injectTranslator } from '../../ui/language';
import { OpenEvent } from '../state/open-event';
import { Autosave } from '../controls/autosave';
import { RankTopField } from '../controls/rank-top-field';
import { SaveNote } from '../controls/save-note';
import { RehearsalOffer } from '../rehearsal/rehearsal-offer';
import { DetailsForm } from './details-form';
import { Listing } from './listing';

@Component({
  selector: 'pc-event-screen',
  imports: [DetailsForm, Listing, RankTopField, RehearsalOffer, SaveNote],
  template: `
    @let values = saved.values();
    <div class="row">
      <div class="grow">
        <h1>{{ t('frame.screen.event') }}</h1>
        <p class="soft">{{ t('settings.autosaved') }}</p>
      </div>
      <pc-save-note [of]="saved" />
    </div>
    <section class="card stack">
      <div class="fields">
        <label class="field"
          ><span>{{ t('home.eventName') }}</span
          ><input #name [value]="values.name" (change)="saved.change({ name: name.value })"
        /></label>
        <label class="field">
          <span>{{ t('settings.timeZone') }}</span>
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
      <pc-rank-top-field [value]="values.rankTop ?? null" (chosen)="saved.change({ rankTop: $event })" />
    </section>
    <pc-details-form />
    <pc-rehearsal-offer />
  `,
  host: { class: 'screen' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class EventScreen {
  protected readonly t = injectTranslator();
  private readonly event = inject(OpenEvent);
  protected readonly saved = new Autosave<EventChange>(
    () => {
      const details = this.event.details();
      return { name: details?.name, timeZone: details?.timeZone, rankTop: details?.rankTop };
    },
    (change) => this.event.ask('PATCH ~', { body: change }),
  );

  // A browser's list leaves out UTC and a zone's other names, and the event may have one of those.
  protected readonly zones = computed(() => [
    ...new Set([...Intl.supportedValuesOf('timeZone'), 'UTC', this.event.timeZone()]),
  ]);
}
