import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import type { DeskAward, DeskDivision, Places, Reveal } from '@plunge/contracts';
import { messageOf, msg, type Message } from '@plunge/i18n';
import { injectTranslator } from '../../ui/language';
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
        {{ t(heading()) }}
      </h2>
      <pc-save-note [of]="setting" />
      <pc-number-field
        [label]="t('awards.howMany')"
        [min]="0"
        [max]="10"
        [value]="setting.values().count"
        (changed)="setting.change({ count: $event })"
      />
    </div>
    @if (places()[0]?.resultsHidden) {
      <p class="soft small">
        {{ t('awards.hiddenPlaces') }}
      </p>
    }
    @if (event.details()?.rankTop; as count) {
      @if (places().length > count) {
        <p class="notice warn">{{ t('awards.belowTop', { count }) }}</p>
      }
    }
    @for (award of places(); track award.id) {
      <div class="row place">
        <span class="disc gold" aria-hidden="true">{{ award.place }}</span>
        <div class="grow">
          <p class="eyebrow">{{ t.field(award, 'title') }}</p>
          @for (id of award.teamIds.slice(0, 8); track id) {
            <p class="name">
              <strong class="display">{{ event.teamName(id) }}</strong>&ngsp;<span class="soft small">{{
                event.team(id)?.schools?.join('; ')
              }}</span>
            </p>
          } @empty {
            <p class="soft">{{ t('awards.nobodyHere') }}</p>
          }
          @if (award.teamIds.length > 8) {
            <p class="soft">{{ t('awards.moreTied', { count: award.teamIds.length - 8 }) }}</p>
          }
        </div>
        <pc-reveal-button [award]="award" />
      </div>
      @if (award.shownInstead; as teamIds) {
        <div class="notice warn row">
          <p class="grow name">{{ t(shownWords(teamIds)) }}</p>
          <button
            type="button"
            class="button compact"
            [attr.aria-disabled]="attempt.busy()"
            (click)="revealAgain(award)"
          >
            {{ t('awards.revealAgain') }}<span class="screen-reader">: {{ t.field(award, 'title') }}</span>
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

  protected readonly t = injectTranslator();
  protected readonly event = inject(OpenEvent);
  private readonly awards = inject(EventAwards);
  protected readonly attempt = new Attempt();
  protected readonly heading = computed(() =>
    this.event.divisions().length > 1
      ? msg('awards.placesIn', { division: messageOf(this.division(), 'name') })
      : msg('awards.places'),
  );
  protected readonly places = computed(() =>
    this.awards.all().filter(({ kind, divisionId }) => kind === 'place' && divisionId === this.division().id),
  );
  protected readonly setting = new Autosave<Pick<Places, 'count'>>(
    () => ({ count: this.places().length }),
    (_change, { count }) =>
      this.event.ask('PUT ~/awards/places', { body: { count, divisionId: this.division().id } }),
  );

  protected shownWords(teamIds: readonly string[]): Message {
    return teamIds.length > 0
      ? msg('awards.stillSees', { teams: teamIds.map((id) => this.event.teamName(id)) })
      : msg('awards.notSeen');
  }

  protected revealAgain({ id }: DeskAward): void {
    const reveal: Reveal = { awardIds: [id], revealed: true };
    void this.attempt.run(() => this.event.ask('POST ~/awards/reveal', { body: reveal }));
  }
}
