import { ChangeDetectionStrategy, Component, computed, inject, input, output } from '@angular/core';
import type { DeskMatch } from '@plunge/contracts';
import { SIDES } from '@plunge/rules';
import { minutesAndSeconds } from '../../../ui/clock-face';
import { SideMark } from '../../../ui/side-mark';
import { OpenEvent } from '../../state/open-event';
import { counted } from '../../../ui/wording';
import { forfeitWords, matchState, shownPoints, STATE_WORDS } from './match-state';

@Component({
  selector: 'pc-match-tile',
  imports: [SideMark],
  template: `
    <button type="button" aria-haspopup="dialog" [class]="state()" (click)="chosen.emit()">
      <span class="top">
        <span class="display table-number">Table {{ event.tableNumber(match().tableId) }}</span
        >&ngsp;
        <span class="state">{{ stateWords() }}</span>
      </span>
      @if (match().title; as title) {
        <span class="row small soft">{{ title }}</span>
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
            <span class="badge warn">Late entry</span>
          }
        </span>
      }
    </button>
  `,
  styleUrl: './match-tile.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MatchTile {
  readonly match = input.required<DeskMatch>();
  readonly chosen = output();

  protected readonly event = inject(OpenEvent);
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
        forfeitWords(result.absent, { a: this.event.teamName(match.a), b: this.event.teamName(match.b) }),
      ];
    if (result?.kind === 'void') return ['Void'];
    if (result?.decider) return [`Deciding game: ${this.event.teamName(match[result.decider])}`];
    if (result?.source === 'desk') return ['Entered at the desk'];
    const extra = [
      ...(match.inLine ? ['After an earlier match'] : []),
      ...(match.extraSeconds && !result ? [`${minutesAndSeconds(match.extraSeconds * 1000)} extra`] : []),
    ];
    if (!progress) return extra;
    return [counted(progress.games.length, 'game'), ...(progress.selfScored ? ['no monitor'] : []), ...extra];
  });
}
