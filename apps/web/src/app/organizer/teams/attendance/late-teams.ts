import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import type { DeskTeam } from '@plunge/contracts';
import { type Message } from '@plunge/i18n';
import { OpenEvent } from '../../state/open-event';
import { injectTranslator } from '../../../ui/language';
import { AbsenceDialog } from './absence-dialog';
import { LateMatchForm } from './late-match-form';
import { Outsiders } from './outsiders';
import { unseatedIn } from './unseated';

const MAX_SHOWN = 6;

/** Teams and matches that do not fit together in a running round: a team with no match, or a match with no team. */
@Component({
  selector: 'pc-late-teams',
  imports: [AbsenceDialog, LateMatchForm, Outsiders],
  template: `
    @if (missing().length) {
      <div class="notice warn row" role="group" [attr.aria-label]="t('teams.pairedButMissing')">
        <strong>{{ t('teams.pairedButLate', { count: missing().length }) }}</strong>
        @for (team of missing().slice(0, mostShown); track team.id) {
          <button type="button" class="button compact name" aria-haspopup="dialog" (click)="absent.set(team)">
            {{ team.name }}
          </button>
        }
      </div>
    }
    <pc-outsiders />
    @for (each of rounds(); track each.round.id) {
      <pc-late-match-form [unseated]="each" [news]="seated" />
    }
    @if (seated(); as seat) {
      <div class="notice good row">
        <p class="grow" role="status">{{ t(seat) }}</p>
        <button type="button" class="button compact" (click)="seated.set(undefined)">
          {{ t('teams.gotIt') }}
        </button>
      </div>
    }
    @if (absent(); as team) {
      <pc-absence-dialog [team]="team" (closed)="absent.set(undefined)" />
    }
  `,
  host: { class: 'no-box' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LateTeams {
  protected readonly t = injectTranslator();
  private readonly event = inject(OpenEvent);
  protected readonly mostShown = MAX_SHOWN;
  protected readonly seated = signal<Message | undefined>(undefined);
  protected readonly absent = signal<DeskTeam | undefined>(undefined);

  protected readonly rounds = computed(() =>
    this.event
      .divisions()
      .flatMap((division) => unseatedIn(division, this.event.teams(), this.event.matches())),
  );
  protected readonly missing = computed(() =>
    this.event
      .matches()
      .filter(
        ({ roundId, b, result, progress }) =>
          b !== null && !result && !progress && this.event.round(roundId)?.published,
      )
      .flatMap(({ a, b }) => [a, b].flatMap((id) => this.event.team(id) ?? []))
      .filter(({ status }) => status === 'late'),
  );
}
