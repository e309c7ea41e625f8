import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import type { TeamRecord } from '@plunge/contracts';
import type { Message } from '@plunge/i18n';
import { injectTranslator } from '../../ui/language';
import { optionalMessage } from '../../ui/optional-message';
import { tableTitle } from '../../ui/round-words';
import { winsLossesTies } from '../../ui/standing-words';
import { FittedText } from '../fitted-text';
import { Glide } from '../glide';
import { PageHeading } from '../page-heading';
import { closeSpace, MAX_LARGE_PAGES, pagesOf, spaceForStandings, type Group } from '../pages';
import { ProjectorState } from '../projector-state';
import { pageByPage, Pager } from '../pager';

interface Row {
  id: string;
  name: string;
  rank: number | null;
  points?: number;
  /** In place of a rank and points, for a team below the ranks that the event shows. */
  record?: string;
  inPool?: Message;
}

@Component({
  selector: 'pc-standings-view',
  imports: [FittedText, Glide, PageHeading],
  template: `
    @if (turned().page; as page) {
      <pc-page-heading [heading]="t('projector.standings')" [part]="page.title" [turned]="turned()" />
      <ol class="wall" [class.close]="close()" [style.--rows]="page.rows" [style.--columns]="page.columns">
        @for (row of page.items; track row.id) {
          <li [pcGlide]="$index" [class.unranked]="row.record">
            @if (!row.record) {
              <span class="plate" [class.gold]="row.rank !== null && row.rank <= 3 && row.points !== 0">{{
                row.rank ?? '–'
              }}</span>&ngsp;
            }
            <pc-fitted-text [text]="row.name" />&ngsp;
            @if (row.record) {
              <span class="figure">{{ row.record }}</span>&ngsp;<span
                class="aside"
                [class.screen-reader]="close()"
                >{{ t('standings.record') }}</span
              >
            }
            @if (row.inPool) {
              <span class="aside">{{ t(row.inPool) }}</span>&ngsp;
            }
            @if (row.points !== undefined) {
              <span class="figure">{{ row.points }}</span>&ngsp;<span
                class="aside"
                [class.screen-reader]="close()"
                >{{ t('projector.points', { count: row.points }) }}</span
              >
            }
          </li>
        }
      </ol>
    } @else if (divisions().length > 0) {
      <div class="message">
        <h2>{{ hidden() ? t('projector.resultsHidden') : t('projector.noStandings') }}</h2>
        <p>{{ hidden() ? t('projector.revealed') : t('projector.noStandingsHelp') }}</p>
      </div>
    }
  `,
  styles: `
    .wall {
      --row-ems: 18;
    }
    .wall .unranked {
      padding-left: 0.6em;
    }
    .close {
      --row-ems: 16;
    }
  `,
  host: { class: 'view' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class StandingsView {
  protected readonly t = injectTranslator();
  private readonly state = inject(ProjectorState);
  private readonly wide = inject(Pager).wide;
  protected readonly divisions = this.state.ofEachDivision('public/{slug}/{divisionId}/standings');
  protected readonly hidden = computed(() => this.divisions().some(({ snapshot }) => snapshot?.hidden));

  /** For each division, its tables: one for each pool. */
  private readonly lists = computed(() =>
    this.divisions().flatMap(({ division, snapshot }) => {
      if (!snapshot) return [];
      const { tables, places, unplaced = [], hidden } = snapshot;
      const before =
        hidden && this.t('projector.before', { round: this.state.event()?.hiddenFromRound ?? '' });
      const titled = (part: string): string => [division, part, before].filter(Boolean).join(' · ');
      const others = (teams: ({ id: string; name: string } & TeamRecord)[]): Group<Row>[] => {
        const items = teams
          .map((team) => ({ id: team.id, name: team.name, rank: null, record: winsLossesTies(team) }))
          .sort((one, other) => one.name.localeCompare(other.name, 'en', { numeric: true }));
        return items.length > 0 ? [{ title: titled(this.t('standings.others')), items }] : [];
      };
      if (places.length > 0) {
        const items: Row[] = places.map(({ id, name, place }) => ({ id, name, rank: place }));
        const all = { title: titled(this.t('projector.places')), items };
        return { apart: [all], together: all, others: others(unplaced) };
      }
      const whole = tables.filter(({ stage }) => stage === tables[0]?.stage);
      const latest = whole
        .map((table) => ({ ...table, standings: table.standings.filter(({ unranked }) => !unranked) }))
        .filter(({ standings }) => standings.length > 0);
      const apart = latest.map((table): Group<Row> => ({
        title: titled(this.t(tableTitle(table, tables))),
        items: table.standings,
      }));
      const items = latest.flatMap((table): Row[] =>
        table.standings.map((row) => ({ ...row, inPool: optionalMessage(table, 'pool') })),
      );
      return {
        apart,
        others: others(whole.flatMap(({ standings }) => standings.filter(({ unranked }) => unranked))),
        together: {
          title: apart.length > 1 ? titled(this.t('projector.pools')) : (apart[0]?.title ?? ''),
          items,
        },
      };
    }),
  );
  private readonly large = computed(() =>
    pagesOf(
      this.lists().flatMap(({ apart, others }) => [...apart, ...others]),
      spaceForStandings(this.wide()),
    ),
  );
  /** A list that would take long to come round is set closer, and its pools share pages. */
  protected readonly close = computed(() => this.large().length > MAX_LARGE_PAGES);
  protected readonly turned = pageByPage(
    computed(() =>
      this.close()
        ? pagesOf(
            this.lists().flatMap(({ together, others }) => [together, ...others]),
            closeSpace(this.wide()),
          )
        : this.large(),
    ),
  );
}
