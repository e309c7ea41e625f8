import { ChangeDetectionStrategy, Component, computed, inject, input, output } from '@angular/core';
import type { DeskMatch } from '@plunge/contracts';
import { SIDES } from '@plunge/rules';
import { minutesAndSeconds } from '../../../ui/clock-face';
import { injectTranslator } from '../../../ui/language';
import { optionalMessage } from '../../../ui/optional-message';
import { SideMark } from '../../../ui/side-mark';
import { OpenEvent } from '../../state/open-event';
import { forfeitWords, matchState, shownPoints, STATE_WORDS } from './match-state';

@Component({
  selector: 'pc-match-tile',
  imports: [SideMark],
  template: `
    <button type="button" aria-haspopup="dialog" [class]="state()" (click)="chosen.emit()">
      <span class="top">
        <span class="display table-number">{{
          t('common.table', { number: event.tableNumber(match().tableId) ?? '' })
        }}</span>&ngsp;
        <span class="state">{{ t(stateWords()) }}</span>
      </span>
      @if (title(); as title) {
        <span class="row small soft">{{ t(title) }}</span>
      }
      @for (team of teams(); track team.side) {
        <span class="team" [class.ahead]="team.ahead">
          <pc-side-mark [side]="team.side" />
          <span class="name">{{ team.name }}</span>&ngsp;
          <span class="display points">{{ team.points }}</span>
        </span>
      }
      @if (notes().length || match().progress?.late) {
        <span class="row tight small soft">
          {{ notes().join(' · ') }}
          @if (match().progress?.late) {
            <span class="badge warn">{{ t('results.lateEntry') }}</span>
          }
        </span>
      }
    </button>
  `,
  styleUrl: './match-tile.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MatchTile {
  protected readonly t = injectTranslator();
  readonly match = input.required<DeskMatch>();
  readonly chosen = output();

  protected readonly event = inject(OpenEvent);
  protected readonly title = computed(() => optionalMessage(this.match(), 'title'));
  protected readonly state = computed(() => matchState(this.match()));
  protected readonly stateWords = computed(() => STATE_WORDS[this.state()]);

  protected readonly teams = computed(() => {
    const match = this.match();
    const points = shownPoints(match);
    return SIDES.map((side) => ({
      side,
      name: this.event.teamName(match[side]),
      points: points?.[side],
      ahead:
        match.result?.kind === 'forfeit'
          ? ![side, 'both'].includes(match.result.absent)
          : points && 2 * points[side] > points.a + points.b,
    }));
  });

  protected readonly notes = computed(() => {
    const match = this.match();
    const { result, progress } = match;
    if (result?.kind === 'forfeit')
      return [
        this.t(
          forfeitWords(result.absent, { a: this.event.teamName(match.a), b: this.event.teamName(match.b) }),
        ),
      ];
    if (result?.kind === 'void') return [this.t('results.notCounted')];
    if (result?.decider)
      return [this.t('results.deciderTo', { team: this.event.teamName(match[result.decider]) })];
    if (result?.source === 'desk') return [this.t('results.enteredAtDesk')];
    const extra = [
      ...(match.inLine ? [this.t('results.inLine')] : []),
      ...(match.extraSeconds && !result
        ? [this.t('results.extra', { time: minutesAndSeconds(match.extraSeconds * 1000) })]
        : []),
    ];
    if (!progress) return extra;
    return [
      this.t('results.games', { count: progress.games.length }),
      ...(progress.selfScored ? [this.t('results.noMonitor')] : []),
      ...extra,
    ];
  });
}
