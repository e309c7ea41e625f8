import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { injectTranslator } from '../../ui/language';
import { QrCode } from '../../ui/qr-code';
import { atTables } from '../../ui/round-play';
import { roundTitle } from '../../ui/round-words';
import { FittedText } from '../fitted-text';
import { PageHeading } from '../page-heading';
import { pageByPage, Pager } from '../pager';
import { pagesOf } from '../pages';
import { ProjectorState } from '../projector-state';

/** Long enough to find a table's code and aim a camera at it. */
const PAGE_MS = 15_000;

/** The slip of each match that has been called and has no result yet. */
@Component({
  selector: 'pc-slips-view',
  imports: [FittedText, PageHeading, QrCode],
  template: `
    @if (turned().page; as page) {
      <pc-page-heading [heading]="t('projector.scanSlip')" [part]="page.title" [turned]="turned()" />
      <ul class="plain-list" [style.--across]="across()">
        @for (slip of page.items; track slip.link) {
          <li>
            <h3>{{ t('common.table', { number: slip.table }) }}</h3>
            <div class="code">
              <pc-qr-code [text]="slip.link" [label]="t('projector.slipCode', { number: slip.table })" />
            </div>
            <pc-fitted-text [text]="slip.teams.a.name" />&ngsp;
            <pc-fitted-text [text]="slip.teams.b.name" />
          </li>
        }
      </ul>
    } @else if (divisions().length) {
      <div class="message">
        <h2>{{ t('projector.noSlips') }}</h2>
        <p>{{ t(hasSite() ? 'projector.noSlipsHelp' : 'projector.noSite') }}</p>
      </div>
    }
  `,
  styles: `
    ul {
      display: grid;
      flex: 1;
      grid-auto-rows: minmax(0, 1fr);
      grid-template-columns: repeat(var(--across), minmax(0, 1fr));
      gap: 0.6rem 1rem;
      min-height: 0;
    }
    li {
      display: grid;
      grid-template: auto minmax(0, 1fr) auto auto / minmax(0, 1fr);
      padding: 0.2rem 0.5rem;
      border: 1px solid var(--line);
      border-radius: var(--radius);
      background: var(--card);
      font-size: 1.15rem;
      font-weight: 700;
      text-align: center;
    }
    h3 {
      font-size: 1.6rem;
    }
    .code {
      display: grid;
      place-items: center;
      container-type: size;
    }
    pc-qr-code {
      width: 100cqmin;
    }
  `,
  host: { class: 'view' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SlipsView {
  protected readonly t = injectTranslator();
  private readonly state = inject(ProjectorState);
  private readonly wide = inject(Pager).wide;
  protected readonly divisions = this.state.ofEachDivision('public/{slug}/{divisionId}/slips');
  protected readonly hasSite = computed(() => this.divisions().some(({ snapshot }) => snapshot));

  private readonly pages = computed(() => {
    const rounds = this.state.rounds();
    const called = new Set(rounds.flatMap(atTables).map(({ teams }) => teams.a.id));
    const items = this.divisions()
      .flatMap(({ snapshot }) => snapshot?.slips ?? [])
      .filter(({ teams }) => called.has(teams.a.id))
      .sort((x, y) => x.table - y.table || x.wave - y.wave);
    const title = [...new Set(rounds.map((round) => this.t(roundTitle(round))))].join(' · ');
    return pagesOf([{ title, items }], { columns: this.wide() ? 4 : 3, rows: 2, fewestRows: 1 });
  });
  protected readonly turned = pageByPage(this.pages, PAGE_MS);
  /** Up to three share one row, which makes their codes the largest. */
  protected readonly across = computed(() => {
    const count = this.turned().page?.items.length ?? 1;
    return count <= 3 ? count : Math.ceil(count / 2);
  });
}
