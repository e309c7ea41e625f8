import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { SignUpView } from '@plunge/contracts';
import { injectTranslator } from '../../ui/language';
import { OpenEvent } from '../state/open-event';

/** How many have signed up, against the caps, the tables and the card sets. */
@Component({
  selector: 'pc-sign-up-totals',
  imports: [RouterLink],
  template: `
    @let totals = view().totals;
    @let needed = totals.tablesNeeded;
    <h2>{{ t('sign-up.totals.title') }}</h2>
    <p>
      <strong class="display">
        {{ t('common.teams', { count: totals.teams }) }} ·
        {{ t('roster.playerCount', { count: totals.players }) }} ·
        {{ t('sign-up.monitors', { count: totals.monitors }) }}
      </strong>
    </p>
    @for (division of view().divisions; track division.id) {
      @if (view().divisions.length > 1 || division.cap !== null || division.waitlisted) {
        <p class="name">
          <strong>{{ t.field(division, 'name') }}:</strong>
          {{
            division.cap === null
              ? t('common.teams', { count: division.teams })
              : t('sign-up.totals.ofCap', { count: division.teams, cap: division.cap })
          }}
          @if (division.waitlisted; as count) {
            · <a [routerLink]="event.link('teams/waiting')">{{ t('sign-up.waitlisted', { count }) }}</a>
          }
        </p>
      }
    }
    @if (needed) {
      <p>{{ t('sign-up.totals.needed', { count: needed }) }}</p>
    }
    @if (totals.tables !== null) {
      <p [class]="totals.tables < needed ? 'notice warn' : ''">
        {{ t('sign-up.totals.tables', { count: totals.tables }) }}
        @if (totals.tables < needed) {
          {{ t('sign-up.totals.short', { count: needed - totals.tables }) }}
        }
      </p>
    }
    @if (totals.cardSets !== null) {
      <p [class]="totals.cardSets < needed ? 'notice warn' : ''">
        {{ t('sign-up.totals.cardSets', { count: totals.cardSets }) }}
        @if (totals.cardSets < needed) {
          {{ t('sign-up.totals.short', { count: needed - totals.cardSets }) }}
        }
      </p>
    }
    @let words = t.parts('sign-up.totals.plan');
    <p class="soft small">
      {{ words[0] }}<a [routerLink]="event.link('settings/plan')">{{ words[1] }}</a
      >{{ words[2] }}
    </p>
  `,
  host: { class: 'card stack tight' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SignUpTotals {
  readonly view = input.required<SignUpView>();

  protected readonly t = injectTranslator();
  protected readonly event = inject(OpenEvent);
}
