import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import type { CoachTeam, CoachView } from '@plunge/contracts';
import { injectTranslator } from '../ui/language';
import { hasPlace, seatWords } from './entry-words';
import { SchoolLink } from './school-link';
import { Sending } from './sending';

/** Checks the school's teams in, and says where each plays next. */
@Component({
  selector: 'pc-event-day',
  template: `
    @let started = view().state === 'started';
    <h2>{{ t(started ? 'coach.whereTheyPlay' : 'coach.checkInTitle') }}</h2>
    <div class="card stack">
      @if (!started) {
        <p>{{ t('coach.checkInHint') }}</p>
      }
      <ul class="plain-list stack">
        @for (team of teams(); track team.id) {
          <li class="stack tight">
            @let seat = seatWords(team);
            @let isHere = team.status === 'present';
            <div class="row spread">
              <strong class="name">{{ team.name }}</strong>
              @if (seat.where; as where) {
                <span class="display seat">{{ t(where) }}</span>
              }
            </div>
            @if (started) {
              <p class="name soft">{{ t(seat.more) }}</p>
            }
            @if (!started || !isHere) {
              <div class="row spread">
                <span class="badge" [class.good]="isHere" [class.plain]="!isHere">
                  {{ t(isHere ? 'coach.checkedIn' : 'coach.notCheckedIn') }}
                </span>
                <button
                  type="button"
                  class="button"
                  [class.quiet]="isHere"
                  [attr.aria-label]="
                    t(isHere ? 'coach.undoCheckIn' : 'coach.checkInTeam', { team: team.name })
                  "
                  (click)="checkIn([team], !isHere)"
                >
                  {{ t(isHere ? 'common.undo' : 'coach.checkIn') }}
                </button>
              </div>
            }
          </li>
        }
      </ul>
      @if (sending.fault(); as fault) {
        <p class="notice bad" role="alert">{{ t(fault.said) }}</p>
      }
      @if (awaited().length > 1) {
        <button type="button" class="button primary" (click)="checkIn(awaited(), true)">
          {{ t('coach.checkInAll') }}
        </button>
      }
      <div role="status">
        @if (!started && !awaited().length) {
          <p class="notice good">{{ t('coach.allHere') }}</p>
        }
      </div>
      @if (started) {
        <a [href]="'/?event=' + view().event.slug">{{ t('coach.publicPage') }}</a>
      }
    </div>
  `,
  styles: `
    li + li {
      padding-top: 1rem;
      border-top: 1px solid var(--line);
    }
    .seat {
      font-size: 1.3rem;
    }
  `,
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class EventDay {
  readonly view = input.required<CoachView>();

  protected readonly t = injectTranslator();
  private readonly link = inject(SchoolLink);
  protected readonly sending = new Sending();
  protected readonly seatWords = seatWords;
  private queue: Promise<unknown> = Promise.resolve();

  protected readonly teams = computed(() => this.view().teams.filter(hasPlace));
  protected readonly awaited = computed(() => this.teams().filter(({ status }) => status !== 'present'));

  /** A coach may go down the list faster than the network does, so these wait their turn. */
  protected checkIn(teams: CoachTeam[], isHere: boolean): void {
    const body = { teamIds: teams.map(({ id }) => id), status: isHere ? 'present' : 'expected' } as const;
    this.queue = this.queue.then(() =>
      this.sending.run(() => this.link.ask('POST coach/check-in', { body })),
    );
  }
}
