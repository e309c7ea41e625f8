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
import { counted, listed } from '../../../ui/wording';
import { OpenEvent } from '../../state/open-event';
import { Attempt } from '../../controls/attempt';
import { Refusal } from '../../controls/refusal';
import type { Reason, Unseated } from './unseated';

const REASON_WORDS: Record<Reason, string> = {
  arrived: 'is here',
  bye: 'has the bye',
  late: 'late',
  excused: 'excused',
};

/** Puts two teams that have no opponent at a table, in a round that is running. */
@Component({
  selector: 'pc-late-match-form',
  imports: [Refusal],
  template: `
    @if (pair().length < 2) {
      <p class="notice plain">
        {{ heading() }}. Nobody is free to play it, so it is excused, and paired from the next round.
      </p>
    } @else {
      <details class="notice" [class.plain]="here().length < 2" [open]="here().length > 1">
        <summary>{{ heading() }}</summary>
        <div class="row">
          @for (chosen of pair(); track $index; let place = $index) {
            @if (place) {
              against
            }
            <select
              #list
              [attr.aria-label]="place ? 'Its opponent' : 'Late team'"
              (change)="choose(place, list.value)"
            >
              @for (team of unseated().teams; track team.id) {
                <option [value]="team.id" [selected]="team.id === chosen">
                  {{ team.name }} ({{ reasonWords[team.reason] }})
                </option>
              }
            </select>
          }
          <button type="button" class="button" [attr.aria-disabled]="attempt.busy()" (click)="seat()">
            {{ warned() ? 'Seat them anyway' : 'Give them a table' }}
          </button>
          <p class="grow small">
            This checks both in, and takes the place of any bye. No other table changes.
          </p>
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
  readonly news = input.required<WritableSignal<string>>();

  private readonly event = inject(OpenEvent);
  protected readonly attempt = new Attempt();
  protected readonly reasonWords = REASON_WORDS;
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
    const where = `round ${round.number}${this.event.divisions().length > 1 ? ` of ${division}` : ''}`;
    const arrived = teams.filter(({ reason }) => reason === 'arrived').map(({ name }) => name);
    return arrived.length > 0
      ? `${listed(arrived, 4)} ${arrived.length === 1 ? 'has' : 'have'} no match in ${where}`
      : `Seat a late team: ${counted(teams.length, 'team')} with no opponent in ${where}`;
  });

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
      const when =
        wave > round.wave
          ? `, in wave ${wave}.`
          : '. To give them extra time, open that table on the round screen.';
      news.set(`Send ${this.event.teamName(a)} and ${this.event.teamName(b)} to table ${table}${when}`);
    });
  }
}
