import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import type {
  Absent,
  CallChange,
  CallKind,
  CallState,
  DeskCall,
  DeskMatch,
  NewResult,
} from '@plunge/contracts';
import { SIDES } from '@plunge/rules';
import { ServerTime } from '../../connection/server-time';
import { OpenEvent } from '../state/open-event';
import { Attempt } from '../controls/attempt';
import { Refusal } from '../controls/refusal';

const CALL_WORDS: Record<CallKind, string> = {
  'rules-question': 'has a question about the rules',
  'missing-team': 'is missing a team',
  'need-adult': 'needs an adult',
};

@Component({
  selector: 'pc-help-call',
  imports: [Refusal],
  template: `
    <div class="notice row" [class]="call().state === 'waiting' ? 'bad' : 'plain'">
      <p class="grow">
        <strong>Table {{ event.tableNumber(call().tableId) }} {{ words() }}</strong>
        <span class="soft small" aria-live="off"> · {{ age() }}</span>
        @if (call().state === 'seen') {
          <span class="soft small"> · They know that you have seen it.</span>
        }
      </p>
      @if (match(); as match) {
        @for (side of absentees(); track side) {
          <button type="button" class="button compact name" (click)="forfeit(match, side)">
            Forfeit {{ event.teamName(match[side]) }}
          </button>
        }
        @if (absentees().length > 1) {
          <button type="button" class="button compact" (click)="forfeit(match, 'both')">Neither came</button>
        }
      }
      <div class="row tight">
        <button
          type="button"
          class="button compact"
          [class.primary]="call().state === 'waiting'"
          [attr.aria-disabled]="attempt.busy()"
          (click)="mark('seen')"
        >
          Seen
        </button>
        <button
          type="button"
          class="button compact"
          [attr.aria-disabled]="attempt.busy()"
          (click)="mark('done')"
        >
          Done
        </button>
      </div>
      <pc-refusal [of]="attempt" />
    </div>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HelpCall {
  readonly call = input.required<DeskCall>();

  protected readonly event = inject(OpenEvent);
  private readonly time = inject(ServerTime);
  protected readonly attempt = new Attempt();

  protected readonly words = computed(() => {
    const team = this.event.team(this.call().teamId);
    return team && this.call().kind === 'missing-team'
      ? `is missing ${team.name}`
      : CALL_WORDS[this.call().kind];
  });
  protected readonly age = computed(() => {
    const minutes = Math.floor((this.time.now() - this.call().at) / 60_000);
    return minutes < 1 ? 'just now' : `${minutes} min ago`;
  });
  protected readonly match = computed(() =>
    this.event.matches().find(({ id }) => id === this.call().matchId),
  );

  /** No forfeit is offered once a game has been scored: the team has come after all. */
  protected readonly absentees = computed(() => {
    const { kind, teamId } = this.call();
    const match = this.match();
    if (kind !== 'missing-team' || !match || match.result || match.progress?.games.length) return [];
    return SIDES.filter((side) => teamId === null || match[side] === teamId);
  });

  protected mark(state: CallState): void {
    void this.attempt.run(() => this.send({ state }));
  }

  protected forfeit({ id, revision }: DeskMatch, absent: Absent): void {
    void this.attempt.run(async () => {
      const result: NewResult = { revision, ending: { kind: 'forfeit', absent } };
      await this.event.ask('POST ~/matches/{matchId}/results', { matchId: id, body: result });
      await this.send({ state: 'done' });
    });
  }

  private send(change: CallChange): Promise<void> {
    return this.event.ask('PATCH ~/calls/{callId}', { callId: this.call().id, body: change });
  }
}
