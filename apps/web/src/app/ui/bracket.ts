import { ChangeDetectionStrategy, Component, computed, input, signal } from '@angular/core';
import type { BracketView } from '@plunge/contracts';
import { drawBracket, type Drawing } from './bracket-drawing';
import { InPlay } from './bracket-in-play';
import { emsOf } from './fit-text';
import { injectTranslator } from './language';
import { optionalMessage } from './optional-message';

/** A section with more rows than this can be begun at a later round, which fits it to the screen. */
const MANY_ROWS = 4;
/** The share of a column that is left for the lines. The stylesheet has it too. */
const GUTTER = 0.14;
const LAST_WORDS = /^(.+?) (.{1,12}|\S+)$/u;

/** A bracket, drawn as one. Every length follows the font size, so a projector or a printout scales it by that. */
@Component({
  selector: 'pc-bracket',
  imports: [InPlay],
  templateUrl: './bracket.html',
  styleUrl: './bracket.css',
  host: { '[style.--most-columns]': 'mostColumns()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Bracket {
  protected readonly t = injectTranslator();
  readonly bracket = input.required<BracketView>();
  /** The ids of teams whose paths are marked. */
  readonly followed = input<readonly string[]>([]);
  /** Off where nobody can press anything. */
  readonly controls = input(true);

  protected readonly emsOf = emsOf;
  protected readonly optionalMessage = optionalMessage;
  private readonly starts = signal<Partial<Record<string, number>>>({});

  protected readonly sections = computed(() =>
    this.bracket().sections.map((section) => {
      const { name, columns } = section;
      // A second final drops out once it is not needed.
      const start = Math.min(this.starts()[name] ?? 0, columns.length - 1);
      const drawing = drawBracket(columns.slice(start));
      const long = start > 0 || drawing.height > MANY_ROWS;
      return {
        name,
        title: this.t.field(section, 'name'),
        start,
        ...drawing,
        path: pathOf(drawing),
        inPlay: drawing.columns.findLastIndex(({ matches }) =>
          matches.some(({ state }) => state !== 'ahead'),
        ),
        choices: long ? columns.map((column) => this.t.field(column, 'name')) : [],
      };
    }),
  );
  /** Every section has the columns of the longest, so that their matches line up. */
  protected readonly mostColumns = computed(() =>
    Math.max(1, ...this.sections().map(({ columns }) => columns.length)),
  );

  /** A name's start and its last words, which get a line each if need be: teams of one school often differ only at the end. */
  protected partsOf(name: string, withdrawn: boolean): [string, string] {
    if (withdrawn) return [name, this.t('standings.markWithdrawn')];
    const [, start = name, end = ''] = LAST_WORDS.exec(name) ?? [];
    return [start, end];
  }

  protected startAt(section: string, start: number): void {
    this.starts.update((starts) => ({ ...starts, [section]: start }));
  }
}

function pathOf({ lines }: Drawing): string {
  return lines
    .map(
      ({ from, to }) =>
        `M${from.column + 1 - GUTTER} ${from.row + 0.5}H${to.column - GUTTER / 2}V${to.row + 0.5}H${to.column}`,
    )
    .join('');
}
