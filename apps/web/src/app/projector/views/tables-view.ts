import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { injectTranslator } from '../../ui/language';
import { roundTitle } from '../../ui/round-words';
import { FittedText } from '../fitted-text';
import { matchesToFind } from '../follow-the-day';
import { PageHeading } from '../page-heading';
import { pagesOf, spaceForTeams } from '../pages';
import { ProjectorState } from '../projector-state';
import { pageByPage, Pager } from '../pager';

/** A team looks for one name, in a list that is in order. */
const PAGE_MS = 6000;

/** Every team in order of name, with its table. */
@Component({
  selector: 'pc-tables-view',
  imports: [FittedText, PageHeading],
  template: `
    @if (turned().page; as page) {
      <pc-page-heading [heading]="t('projector.find')" [part]="part()" [turned]="turned()" />
      <ul class="wall" [style.--rows]="page.rows" [style.--columns]="page.columns">
        @for (team of page.items; track team.id) {
          <li>
            <pc-fitted-text [text]="team.name" />&ngsp;
            @if (team.note) {
              <span class="aside">{{ team.note }}</span>&ngsp;
            }
            @if (team.table) {
              <span class="plate"
                ><span class="screen-reader">{{ t('projector.table') }} </span>{{ team.table }}</span
              >
            }
          </li>
        }
      </ul>
    } @else {
      <div class="message">
        <h2>{{ t('projector.noRound') }}</h2>
        <p>{{ t('projector.noRoundHelp') }}</p>
      </div>
    }
  `,
  styles: `
    .wall .aside:last-child {
      font-size: 0.85em;
    }
  `,
  host: { class: 'view' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TablesView {
  protected readonly t = injectTranslator();
  private readonly state = inject(ProjectorState);
  private readonly wide = inject(Pager).wide;

  private readonly pages = computed(() => {
    const rounds = this.state.rounds();
    const inWaves = rounds.some(({ waves }) => waves > 1);
    const teams = [
      ...matchesToFind(rounds).flatMap(({ teams, table, wave }) => {
        const note =
          table === null
            ? this.t('projector.noMatch')
            : inWaves
              ? this.t('common.wave', { number: wave })
              : '';
        return [teams.a, teams.b].map((team) => ({ ...team, table, note }));
      }),
      ...rounds.flatMap(({ byes }) =>
        byes.map((team) => ({ ...team, table: null, note: this.t('projector.bye') })),
      ),
    ];
    teams.sort((one, other) => one.name.localeCompare(other.name, 'en', { numeric: true }));
    const title = [...new Set(rounds.map((round) => this.t(roundTitle(round))))].join(' · ');
    return pagesOf([{ title, items: teams }], spaceForTeams(teams.length, this.wide()));
  });
  protected readonly turned = pageByPage(this.pages, PAGE_MS);
  /** The page's first letters, so that a team knows how long it has to wait. */
  protected readonly part = computed(() => {
    const { page, count } = this.turned();
    const [from = '', to = ''] = [0, -1].map((end) =>
      [...(page?.items.at(end)?.name ?? '')].slice(0, 2).join('').trim(),
    );
    return count > 1 ? `${page?.title} · ${this.t('projector.letters', { from, to })}` : (page?.title ?? '');
  });
}
