import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import type { BracketChoice, Clash, ClashSettlement, DeskStage, NewResult } from '@plunge/contracts';
import { messageOf } from '@plunge/i18n';
import { SIDES, type Side } from '@plunge/rules';
import { injectTranslator } from '../../../ui/language';
import { OpenEvent } from '../../state/open-event';
import { Attempt } from '../../controls/attempt';
import { Refusal } from '../../controls/refusal';

/** What a bracket cannot go on without: who won a deciding game, or what to do about a changed result. */
@Component({
  selector: 'pc-bracket-questions',
  imports: [Refusal],
  template: `
    @for (stage of stages(); track stage.id) {
      @if (stage.clash; as clash) {
        <section
          class="notice bad stack tight"
          [attr.aria-label]="t('round.changedResult', { division: stage.division })"
        >
          <p>
            <b>{{ t('round.resultChanged', { division: stage.division }) }}</b> {{ t.field(clash, 'what') }}
          </p>
          <div class="row">
            <button
              type="button"
              class="button compact"
              [attr.aria-disabled]="attempt.busy()"
              (click)="settle(stage.id, clash, 'stand')"
            >
              {{ t('round.keepBracket') }}
            </button>
            <p class="grow small">{{ t.field(clash, 'stand') }}</p>
          </div>
          <div class="row">
            <button
              type="button"
              class="button compact"
              [attr.aria-disabled]="attempt.busy()"
              (click)="settle(stage.id, clash, 'replay')"
            >
              {{ t('round.replay') }}
            </button>
            <p class="grow small">{{ t.field(clash, 'replay') }}</p>
          </div>
        </section>
      }
      @for (match of stage.levelMatches; track match.id) {
        <div class="notice warn row">
          <p class="grow">
            @let tied =
              t.parts('round.tiedMatch', {
                one: event.teamName(match.a),
                other: event.teamName(match.b),
                points: match.points.a,
                otherPoints: match.points.b,
              });
            {{ tied[0] }}<b>{{ tied[1] }}</b
            >{{ tied[2] }}
          </p>
          @for (side of sides; track side) {
            <button
              type="button"
              class="button compact name"
              [attr.aria-disabled]="attempt.busy()"
              (click)="decide(match, side)"
            >
              {{ t('round.wonIt', { team: event.teamName(match[side]) }) }}
            </button>
          }
        </div>
      }
    }
    @if (stages().length) {
      <pc-refusal [of]="attempt" />
    }
  `,
  // It stays in the page while empty, or a screen reader would not hear a question arrive.
  host: { class: 'stack tight', 'aria-live': 'polite', '[class.screen-reader]': '!stages().length' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class BracketQuestions {
  protected readonly t = injectTranslator();
  protected readonly event = inject(OpenEvent);
  protected readonly attempt = new Attempt();
  protected readonly sides = SIDES;

  protected readonly stages = computed(() =>
    this.event
      .divisions()
      .flatMap((division) =>
        division.stages.map((stage) => ({ ...stage, division: messageOf(division, 'name') })),
      )
      .filter(({ clash, levelMatches }) => clash ?? levelMatches.length > 0),
  );

  protected settle(stageId: string, { key }: Clash, choice: BracketChoice): void {
    const settlement: ClashSettlement = { key, choice };
    void this.attempt.run(() =>
      this.event.ask('POST ~/stages/{stageId}/clash', { stageId, body: settlement }),
    );
  }

  protected decide({ id, revision, points }: DeskStage['levelMatches'][number], decider: Side): void {
    const result: NewResult = {
      revision,
      ending: { kind: 'played', points, decider },
      reason: this.t('round.tiedReason'),
    };
    void this.attempt.run(() =>
      this.event.ask('POST ~/matches/{matchId}/results', { matchId: id, body: result }),
    );
  }
}
