import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { injectTranslator } from '../../ui/language';
import { atTables } from '../../ui/round-play';
import { hasScore, roundTitle } from '../../ui/round-words';
import { SideMark } from '../../ui/side-mark';
import { FittedText } from '../fitted-text';
import { PageHeading } from '../page-heading';
import { pagesOf, spaceForScores } from '../pages';
import { ProjectorState } from '../projector-state';
import { pageByPage, Pager } from '../pager';

@Component({
  selector: 'pc-scores-view',
  imports: [FittedText, PageHeading, SideMark],
  template: `
    @if (turned().page; as page) {
      <pc-page-heading [heading]="heading()" [part]="page.title" [turned]="turned()" />
      <ul class="wall" [style.--rows]="page.rows" [style.--columns]="page.columns">
        @for (match of page.items; track match.teams.a.id) {
          <li>
            <div class="seat">
              <span class="plate"
                ><span class="screen-reader">{{ t('projector.table') }} </span>{{ match.table }}</span
              >&ngsp;
              @if (match.state === 'finished' || match.state === 'void') {
                <span class="aside">{{
                  match.state === 'void' ? t('projector.void') : t('projector.done')
                }}</span>&ngsp;
              }
            </div>
            <div class="teams">
              @for (side of sides; track side) {
                <p>
                  <pc-side-mark [side]="side" />
                  <pc-fitted-text [text]="match.teams[side].name" />&ngsp;
                  @if (hasScore(match)) {
                    <span class="figure">{{ match.points[side] }}</span>&ngsp;
                  } @else if (match.absent === side || match.absent === 'both') {
                    <span class="aside">{{ t('projector.forfeit') }}</span>&ngsp;
                  }
                </p>
              }
            </div>
          </li>
        }
      </ul>
    } @else {
      <div class="message">
        <h2>{{ t('projector.noScores') }}</h2>
        <p>{{ t('projector.noScoresHelp') }}</p>
      </div>
    }
  `,
  styles: `
    .wall {
      --lines: 2.15;
    }
    .seat {
      display: flex;
      flex-direction: column;
      align-items: center;
      font-size: 0.85em;
    }
    .teams {
      flex: 1;
      min-width: 0;
    }
    .teams p {
      display: flex;
      align-items: center;
      gap: 0.3em;
      height: 1.6em;
    }
    pc-side-mark {
      font-size: 0.6em;
    }
    .figure {
      font-size: 1.25em;
    }
  `,
  host: { class: 'view' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ScoresView {
  protected readonly t = injectTranslator();
  private readonly state = inject(ProjectorState);
  private readonly wide = inject(Pager).wide;
  protected readonly sides = ['a', 'b'] as const;
  protected readonly hasScore = hasScore;

  private readonly pages = computed(() => {
    const groups = this.state.rounds().map((round) => {
      const open = new Set(atTables(round));
      return {
        title: [
          round.division,
          this.t(roundTitle(round)),
          round.waves > 1 && this.t('common.wave', { number: round.wave }),
        ]
          .filter(Boolean)
          .join(' · '),
        items: round.matches.filter(
          (match) => match.table !== null && (match.wave === round.wave || open.has(match)),
        ),
      };
    });
    return pagesOf(groups, spaceForScores(groups, this.wide()));
  });
  protected readonly turned = pageByPage(this.pages);
  protected readonly heading = computed(() =>
    this.turned().page?.items.some(({ state }) => state === 'hidden')
      ? this.t('projector.scoresHidden')
      : this.t('projector.scores'),
  );
}
