import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import type { Absent, CallChange, CallState, DeskCall, DeskMatch, NewResult } from '@plunge/contracts';
import { SIDES } from '@plunge/rules';
import { msg } from '@plunge/i18n';
import { injectTranslator } from '../../ui/language';
import { ServerTime } from '../../connection/server-time';
import { OpenEvent } from '../state/open-event';
import { Attempt } from '../controls/attempt';
import { Refusal } from '../controls/refusal';

@Component({
  selector: 'pc-help-call',
  imports: [Refusal],
  template: `
    <div class="notice row" [class]="call().state === 'waiting' ? 'bad' : 'plain'">
      <p class="grow">
        <strong>{{ t(words()) }}</strong>
        <span class="soft small" aria-live="off"> · {{ t(age()) }}</span>
        @if (call().state === 'seen') {
          <span class="soft small"> · {{ t('frame.call.seenNote') }}</span>
        }
      </p>
      @if (match(); as match) {
        @for (side of absentees(); track side) {
          <button type="button" class="button compact name" (click)="forfeit(match, side)">
            {{ t('frame.call.forfeit', { team: event.teamName(match[side]) }) }}
          </button>
        }
        @if (absentees().length > 1) {
          <button type="button" class="button compact" (click)="forfeit(match, 'both')">
            {{ t('frame.call.neitherCame') }}
          </button>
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
          {{ t('frame.call.seen') }}
        </button>
        <button
          type="button"
          class="button compact"
          [attr.aria-disabled]="attempt.busy()"
          (click)="mark('done')"
        >
          {{ t('frame.call.done') }}
        </button>
      </div>
      <pc-refusal [of]="attempt" />
    </div>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HelpCall {
  readonly call = input.required<DeskCall>();

  protected readonly t = injectTranslator();
  protected readonly event = inject(OpenEvent);
  private readonly time = inject(ServerTime);
  protected readonly attempt = new Attempt();

  protected readonly words = computed(() => {
    const team = this.event.team(this.call().teamId);
    const table = this.event.tableNumber(this.call().tableId) ?? '';
    return team && this.call().kind === 'missing-team'
      ? msg('frame.call.missingNamed', { table, team: team.name })
      : msg(`frame.call.${this.call().kind}`, { table });
  });
  protected readonly age = computed(() => {
    const minutes = Math.floor((this.time.now() - this.call().at) / 60_000);
    return minutes < 1 ? msg('frame.call.justNow') : msg('frame.call.minutesAgo', { minutes });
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
