import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import type { CoachTeam, CoachView } from '@plunge/contracts';
import { allOf } from '@plunge/i18n';
import { injectTranslator } from '../ui/language';
import { divisionName } from './entry-words';

@Component({
  selector: 'pc-team-card',
  template: `
    @let it = team();
    <div class="row spread">
      <h3 class="name">{{ it.name }}</h3>
      @if (it.waiting; as waiting) {
        <span class="badge warn">{{ t('coach.waitlistPlace', { place: waiting.place }) }}</span>
      } @else if (it.status === 'withdrawn') {
        <span class="badge plain">{{ t('coach.withdrawn') }}</span>
      } @else {
        <span class="badge good">{{ t('coach.entered') }}</span>
      }
    </div>
    @if (division(); as division) {
      <p class="eyebrow name">{{ t(division) }}</p>
    }
    @if (it.shared) {
      <p class="soft">{{ t('coach.shared') }}</p>
    } @else {
      <p class="name">{{ it.players.length ? t(allOf(it.players)) : t('coach.noPlayers') }}</p>
    }
    @if (it.accessNeed) {
      <p class="name soft">{{ t('coach.line.need', { need: it.accessNeed }) }}</p>
    }
    @if (it.waiting; as waiting) {
      <p class="soft">{{ t('coach.waitsFor', { what: waiting.waitsFor }) }}</p>
    }
    @if (it.namedAfterPlayer && it.status !== 'withdrawn') {
      <p class="notice warn">{{ t('coach.nameHasStudent') }}</p>
    }
    @if (isAsked()) {
      <p class="soft">{{ t('coach.hasRequest') }}</p>
    }
    <ng-content />
    @if (!it.shared && it.status !== 'withdrawn') {
      <div class="row">
        <button
          type="button"
          class="button"
          [attr.aria-label]="t('coach.editTeam', { team: it.name })"
          (click)="edit.emit()"
        >
          {{ t('coach.edit') }}
        </button>
        <button
          type="button"
          class="button quiet danger"
          [attr.aria-label]="t('coach.withdrawTeam', { team: it.name })"
          (click)="withdraw.emit()"
        >
          {{ t('coach.withdraw') }}
        </button>
      </div>
    }
  `,
  host: { class: 'card stack tight' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TeamCard {
  readonly view = input.required<CoachView>();
  readonly team = input.required<CoachTeam>();
  readonly edit = output();
  readonly withdraw = output();

  protected readonly t = injectTranslator();
  protected readonly allOf = allOf;
  protected readonly division = computed(() => divisionName(this.view(), this.team().divisionId));
  protected readonly isAsked = computed(() =>
    this.view().requests.some(({ teamId, state }) => teamId === this.team().id && state === 'open'),
  );
}
