import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { BracketView } from '@plunge/contracts';
import { type Message } from '@plunge/i18n';
import { Bracket } from '../../ui/bracket';
import { injectTranslator } from '../../ui/language';
import { bracketParts } from './bracket-parts';
import { PageHeading } from './page-heading';

/** A longer name may not fit its box. */
const MAX_NAME_IN_A_BOX = 24;

@Component({
  selector: 'pc-bracket-pages',
  imports: [Bracket, PageHeading],
  template: `
    @for (part of parts(); track $index) {
      <div class="whole">
        <pc-page-heading
          [heading]="
            $count > 1
              ? t('print.brackets.part', { heading: heading(), part: $index + 1, parts: $count })
              : t(heading())
          "
        />
        <pc-bracket [bracket]="part" [controls]="false" />
      </div>
    }
    @if (longNames().length) {
      <h3>{{ t('print.brackets.longNames') }}</h3>
      @for (team of longNames(); track team.id) {
        <p class="name small">
          <strong>{{ team.seed }}</strong> <bdi>&nbsp;{{ team.name }}</bdi>
        </p>
      }
    }
  `,
  styles: `
    .whole {
      margin-bottom: 6mm;
    }
    pc-bracket {
      font-size: 10pt;
    }
    h3 {
      break-after: avoid;
    }
  `,
  host: { class: 'leaf' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class BracketPages {
  readonly heading = input.required<Message>();
  readonly bracket = input.required<BracketView>();

  protected readonly t = injectTranslator();
  protected readonly parts = computed(() => bracketParts(this.bracket()));
  protected readonly longNames = computed(() => {
    const teams = this.bracket()
      .sections.flatMap(({ columns }) => columns.flatMap(({ matches }) => matches))
      .flatMap(({ sides }) =>
        sides.flatMap(({ team }) => (team && team.name.length > MAX_NAME_IN_A_BOX ? [team] : [])),
      );
    return [...new Map(teams.map((team) => [team.id, team])).values()].sort(
      (x, y) => (x.seed ?? Infinity) - (y.seed ?? Infinity) || x.name.localeCompare(y.name),
    );
  });
}
