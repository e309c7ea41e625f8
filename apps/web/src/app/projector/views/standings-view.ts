import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { tableTitle } from '../../ui/round-words';
import { FittedText } from '../fitted-text';
import { Glide } from '../glide';
import { PageHeading } from '../page-heading';
import { pagesOf, type Group } from '../pages';
import { Room } from '../room';
import { pageByPage, Turning } from '../turning';

interface Row {
  id: string;
  name: string;
  rank: number | null;
  points?: number;
}

@Component({
  selector: 'pc-standings-view',
  imports: [FittedText, Glide, PageHeading],
  template: `
    @if (turned().page; as page) {
      <pc-page-heading heading="Standings" [part]="page.title" [turned]="turned()" />
      <ol class="wall" [style.--rows]="page.rows" [style.--columns]="page.columns">
        @for (row of page.items; track row.id) {
          <li [pcGlide]="$index">
            <span class="plate" [class.gold]="row.rank !== null && row.rank <= 3 && row.points !== 0">{{
              row.rank ?? '–'
            }}</span>&ngsp; <pc-fitted-text [text]="row.name" />&ngsp;
            @if (row.points !== undefined) {
              <span class="figure">{{ row.points }}</span>&ngsp;<span class="aside">points</span>
            }
          </li>
        }
      </ol>
    } @else if (divisions().length > 0) {
      <div class="message">
        <h2>{{ hidden() ? 'The results are a secret' : 'No standings yet' }}</h2>
        <p>{{ hidden() ? 'All will be told at the awards.' : 'They come with the first results.' }}</p>
      </div>
    }
  `,
  styles: `
    .wall {
      --row-ems: 18;
    }
  `,
  host: { class: 'view' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class StandingsView {
  private readonly room = inject(Room);
  private readonly wide = inject(Turning).wide;
  protected readonly divisions = this.room.ofEachDivision('public/{slug}/{divisionId}/standings');
  protected readonly hidden = computed(() => this.divisions().some(({ snapshot }) => snapshot?.hidden));

  private readonly groups = computed(() =>
    this.divisions().flatMap(({ division, snapshot }): Group<Row>[] => {
      if (!snapshot) return [];
      const { tables, places, hidden } = snapshot;
      const before = hidden && `Before round ${this.room.event()?.hiddenFromRound}. The rest is a secret`;
      const titled = (part: string): string => [division, part, before].filter(Boolean).join(' · ');
      if (places.length > 0)
        return [
          {
            title: titled('Final places'),
            items: places.map(({ id, name, place }) => ({ id, name, rank: place })),
          },
        ];
      return tables
        .filter(({ stage }) => stage === tables[0]?.stage)
        .map((table) => ({ title: titled(tableTitle(table, tables)), items: table.standings }));
    }),
  );
  protected readonly turned = pageByPage(
    computed(() =>
      pagesOf(this.groups(), { columns: this.wide() ? 2 : 1, rows: 12, fewestRows: 6, split: this.wide() }),
    ),
  );
}
