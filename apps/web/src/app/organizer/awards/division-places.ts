import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import type { DeskDivision, Places } from '@plunge/contracts';
import { OpenEvent } from '../event/open-event';
import { Autosave } from '../parts/autosave';
import { SaveNote } from '../parts/save-note';
import { NumberField } from '../settings/number-field';
import { EventAwards } from './event-awards';
import { RevealButton } from './reveal-button';

@Component({
  selector: 'pc-division-places',
  imports: [NumberField, RevealButton, SaveNote],
  template: `
    <div class="row">
      <h2 class="grow name">
        {{ event.divisions().length > 1 ? 'Places in ' + division().name : 'Places' }}
      </h2>
      <pc-save-note [of]="setting" />
      <pc-number-field
        label="How many"
        [min]="0"
        [max]="10"
        [value]="setting.values().count"
        (changed)="setting.change({ count: $event })"
      />
    </div>
    @for (award of places(); track award.id) {
      <div class="row place">
        <span class="disc gold" aria-hidden="true">{{ award.place }}</span>
        <div class="grow">
          <p class="eyebrow">{{ award.title }}</p>
          @for (id of award.teamIds.slice(0, 8); track id) {
            <p class="name">
              <strong class="display">{{ event.teamName(id) }}</strong>&ngsp;<span class="soft small">{{
                event.team(id)?.schools?.join('; ')
              }}</span>
            </p>
          } @empty {
            <p class="soft">No team has this rank.</p>
          }
          @if (award.teamIds.length > 8) {
            <p class="soft">and {{ award.teamIds.length - 8 }} more that are level</p>
          }
        </div>
        <pc-reveal-button [award]="award" />
      </div>
    }
  `,
  styles: `
    .place {
      padding-top: 0.6rem;
      border-top: 1px solid var(--line);
    }
    .disc {
      font-size: 1.25rem;
    }
  `,
  host: { class: 'card stack tight' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class DivisionPlaces {
  readonly division = input.required<DeskDivision>();

  protected readonly event = inject(OpenEvent);
  private readonly awards = inject(EventAwards);
  protected readonly places = computed(() =>
    this.awards.all().filter(({ kind, divisionId }) => kind === 'place' && divisionId === this.division().id),
  );
  protected readonly setting = new Autosave<Pick<Places, 'count'>>(
    () => ({ count: this.places().length }),
    (change) => this.event.ask('PUT', '/awards/places', { ...change, divisionId: this.division().id }),
  );
}
