import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { other, type Points, type Side } from '@plunge/rules';
import { shortNames } from '../../ui/short-names';
import { SideMark } from '../../ui/side-mark';

/** Both teams' points, as they sit at the table. What is put inside it, such as the clock, goes between them. */
@Component({
  selector: 'pc-score-board',
  imports: [SideMark],
  template: `
    @for (side of sides(); track side) {
      <p class="team" [class]="'side-' + side" [class.right]="$last" aria-live="polite" aria-atomic="true">
        <span class="name"><pc-side-mark [side]="side" /> {{ short()[side] }}</span>
        <span class="screen-reader">: </span>
        <span class="display points">{{ points()[side] }}</span>
      </p>
    }
    <div class="between"><ng-content /></div>
  `,
  styles: `
    :host {
      display: grid;
      grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
      gap: 0.5rem;
    }
    .team {
      display: flex;
      flex-direction: column;
      justify-content: space-between;
      grid-area: 1 / 1;
      padding: 0.35rem 0.2rem 0.2rem;
      border-bottom: 4px solid var(--side);
      border-radius: var(--radius);
      background: var(--side-wash);
      text-align: center;
    }
    .right {
      grid-area: 1 / 3;
    }
    .name {
      font-size: var(--name-size, 0.9rem);
      font-weight: 650;
      line-height: 1.2;
    }
    .points {
      color: var(--side);
      font-size: var(--points-size, 2.25rem);
      line-height: 1.1;
    }
    .between {
      grid-area: 1 / 2;
      place-self: center;
      text-align: center;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ScoreBoard {
  readonly names = input.required<Record<Side, string>>();
  readonly points = input.required<Points>();
  readonly left = input<Side>('a');

  protected readonly sides = computed(() => [this.left(), other(this.left())]);
  protected readonly short = computed(() => shortNames(this.names()));
}
