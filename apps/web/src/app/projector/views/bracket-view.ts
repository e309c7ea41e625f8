import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { Bracket } from '../../ui/bracket';
import { drawBracket } from '../../ui/bracket-drawing';
import { injectTranslator } from '../../ui/language';
import { PageHeading } from '../page-heading';
import { ProjectorState } from '../projector-state';
import { pageByPage } from '../pager';
import { bracketPages } from './bracket-pages';

@Component({
  selector: 'pc-bracket-view',
  imports: [Bracket, PageHeading],
  template: `
    @if (turned().page; as page) {
      <pc-page-heading [heading]="page.heading" [part]="page.part" [turned]="turned()" />
      <div [style.--rows]="page.rows" [style.--columns]="page.columns">
        <pc-bracket [bracket]="page.bracket" [controls]="false" />
      </div>
    } @else if (divisions().length > 0) {
      <div class="message">
        <h2>{{ hidden() ? t('projector.bracketHidden') : t('projector.noBracket') }}</h2>
        @if (hidden()) {
          <p>{{ t('projector.revealed') }}</p>
        } @else {
          <p>{{ t('projector.noBracketHelp') }}</p>
        }
      </div>
    }
  `,
  styles: `
    div:not(.message) {
      display: grid;
      flex: 1;
      align-items: center;
      container-type: size;
    }
    div > pc-bracket {
      --row-height: 5.7em;
      --largest-name: 1.3em;

      width: min(100%, var(--columns) * 20em);
      margin-inline: auto;
      font-size: min(100cqh / (var(--rows) * 5.7 + 2.2), 100cqw / (var(--columns) * 12.6), 2.6rem);
      font-weight: 650;
    }
  `,
  host: { class: 'view' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class BracketView {
  protected readonly t = injectTranslator();
  protected readonly divisions = inject(ProjectorState).ofEachDivision('public/{slug}/{divisionId}/brackets');
  private readonly brackets = computed(() =>
    this.divisions().flatMap(
      ({ division, snapshot }) =>
        snapshot?.brackets.map((stage) => ({
          division,
          name: this.t.field(stage, 'name'),
          bracket: stage.bracket,
        })) ?? [],
    ),
  );
  protected readonly hidden = computed(() => this.brackets().some(({ bracket }) => bracket === null));

  private readonly pages = computed(() =>
    this.brackets().flatMap(({ division, name, bracket }, _, all) =>
      (bracket ? bracketPages(bracket) : []).map((section) => ({
        heading: this.t.field(section, 'name'),
        part: [
          division,
          all.some((other) => other.name !== name) && name,
          bracket?.champion && this.t('projector.wonBy', { team: bracket.champion.name }),
        ]
          .filter(Boolean)
          .join(' · '),
        bracket: { sections: [section], champion: null },
        rows: drawBracket(section.columns).height,
        columns: section.columns.length,
      })),
    ),
  );
  protected readonly turned = pageByPage(this.pages);
}
