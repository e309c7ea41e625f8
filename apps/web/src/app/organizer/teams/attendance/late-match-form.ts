import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  signal,
  type WritableSignal,
} from '@angular/core';
import type { LateMatch } from '@plunge/contracts';
import { allOf, msg, type Message } from '@plunge/i18n';
import { OpenEvent } from '../../state/open-event';
import { Attempt } from '../../controls/attempt';
import { Refusal } from '../../controls/refusal';
import { injectTranslator } from '../../../ui/language';
import type { Unseated } from './unseated';

/** Puts two teams that have no opponent at a table, in a round that is running. */
@Component({
  selector: 'pc-late-match-form',
  imports: [Refusal],
  template: `
    @if (pair().length < 2) {
      <p class="notice plain">{{ heading() }}. {{ t('teams.nobodyFree') }}</p>
    } @else {
      <details class="notice" [class.plain]="here().length < 2" [open]="here().length > 1">
        <summary>{{ heading() }}</summary>
        <div class="row">
          @for (chosen of pair(); track $index; let place = $index) {
            @if (place) {
              {{ t('teams.versus') }}
            }
            <select
              #list
              [attr.aria-label]="place ? t('teams.opponent') : t('teams.lateTeam')"
              (change)="choose(place, list.value)"
            >
              @for (team of unseated().teams; track team.id) {
                <option [value]="team.id" [selected]="team.id === chosen">
                  {{ label(team) }}
                </option>
              }
            </select>
          }
          <button type="button" class="button" [attr.aria-disabled]="attempt.busy()" (click)="seat()">
            {{ warned() ? t('teams.seatAnyway') : t('teams.seat') }}
          </button>
          <p class="grow small">{{ t('teams.seatEffect') }}</p>
          <pc-refusal [of]="attempt" />
        </div>
      </details>
    }
  `,
  styles: `
    summary {
      padding-block: 0.15rem;
      color: inherit;
    }
    details .row {
      margin-top: 0.5rem;
    }
    select {
      max-width: min(18rem, 100%);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LateMatchForm {
  readonly unseated = input.required<Unseated>();
  /** Receives the message that names their table. It is not an output, because this form may be gone when the answer arrives. */
  readonly news = input.required<WritableSignal<Message | undefined>>();

  protected readonly t = injectTranslator();
  private readonly event = inject(OpenEvent);
  protected readonly attempt = new Attempt();
  private readonly chosen = signal<readonly string[]>([]);
  protected readonly warned = computed(() => this.attempt.failure()?.code === 'conflict');

  protected readonly here = computed(() =>
    this.unseated().teams.filter(({ reason }) => reason === 'arrived' || reason === 'bye'),
  );
  protected readonly pair = computed(() => {
    const free = this.unseated().teams.map(({ id }) => id);
    const chosen = this.chosen();
    return chosen.length > 0 && chosen.every((id) => free.includes(id)) ? chosen : free.slice(0, 2);
  });
  protected readonly heading = computed(() => {
    const { round, division, teams } = this.unseated();
    const where = { round: round.number, division, divided: this.event.divisions().length > 1 };
    const arrived = teams.filter(({ reason }) => reason === 'arrived').map(({ name }) => name);
    return arrived.length > 0
      ? this.t('teams.noMatch', { ...where, teams: allOf(arrived, 4), count: arrived.length })
      : this.t('teams.seatLate', { ...where, count: teams.length });
  });

  protected label({ name, reason }: Unseated['teams'][number]): string {
    return this.t(`teams.unseated.${reason}`, { team: name });
  }

  protected choose(place: number, id: string): void {
    this.chosen.set(this.pair().with(place, id));
    this.attempt.failure.set(undefined);
  }

  protected seat(): void {
    const [a = '', b = ''] = this.pair();
    const { round } = this.unseated();
    const request: LateMatch = { teamIds: [a, b], anyway: this.warned() };
    const news = this.news();
    void this.attempt.run(async () => {
      const { table, wave } = await this.event.ask('POST ~/rounds/{roundId}/matches', {
        roundId: round.id,
        body: request,
      });
      const teams = [a, b].map((id) => this.event.teamName(id));
      news.set(msg(wave > round.wave ? 'teams.sendInWave' : 'teams.sendNow', { teams, table, wave }));
    });
  }
}
