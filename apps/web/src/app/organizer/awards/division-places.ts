import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import type { DeskAward, DeskDivision, Places, Reveal } from '@plunge/contracts';
import { listed } from '../../ui/wording';
import { OpenEvent } from '../state/open-event';
import { Attempt } from '../controls/attempt';
import { Autosave } from '../controls/autosave';
import { Refusal } from '../controls/refusal';
import { SaveNote } from '../controls/save-note';
import { NumberField } from '../controls/number-field';
import { EventAwards } from './event-awards';
import { RevealButton } from './reveal-button';

@Component({
  selector: 'pc-division-places',
  imports: [NumberField, Refusal, RevealButton, SaveNote],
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
    @if (places()[0]?.resultsHidden) {
      <p class="soft small">
        Results are hidden. Revealing a place tells the public who holds it now, and later scores do not
        change what they see.
      </p>
    }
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
      @if (award.shownInstead; as teamIds) {
        <div class="notice warn row">
          <p class="grow name">{{ shownWords(teamIds) }}</p>
          <button
            type="button"
            class="button compact"
            [attr.aria-disabled]="attempt.busy()"
            (click)="revealAgain(award)"
          >
            Reveal again<span class="screen-reader">: {{ award.title }}</span>
          </button>
        </div>
      }
    }
    <pc-refusal [of]="attempt" />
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
  protected readonly attempt = new Attempt();
  protected readonly places = computed(() =>
    this.awards.all().filter(({ kind, divisionId }) => kind === 'place' && divisionId === this.division().id),
  );
  protected readonly setting = new Autosave<Pick<Places, 'count'>>(
    () => ({ count: this.places().length }),
    (_change, { count }) =>
      this.event.ask('PUT ~/awards/places', { body: { count, divisionId: this.division().id } }),
  );

  protected shownWords(teamIds: readonly string[]): string {
    return teamIds.length > 0
      ? `The public still sees ${listed(teamIds.map((id) => this.event.teamName(id)))} in this place.`
      : 'The public does not see this place while results are hidden.';
  }

  protected revealAgain({ id }: DeskAward): void {
    const reveal: Reveal = { awardIds: [id], revealed: true };
    void this.attempt.run(() => this.event.ask('POST ~/awards/reveal', { body: reveal }));
  }
}
