import { ChangeDetectionStrategy, Component, computed, input, signal } from '@angular/core';
import type { BracketView } from '@plunge/contracts';
import { drawBracket, type Drawing } from './bracket-drawing';

/** A section with more rows than this can be begun at a later round, which fits it to the screen. */
const MANY_ROWS = 4;
/** The share of a column that is left for the lines. The stylesheet has it too. */
const GUTTER = 0.14;
const LAST_WORDS = /^(.+?) (.{1,12}|\S+)$/u;

/** A bracket, drawn as one. Every length follows the font size, so a projector or a printout scales it by that. */
@Component({
  selector: 'pc-bracket',
  templateUrl: './bracket.html',
  styleUrl: './bracket.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Bracket {
  readonly bracket = input.required<BracketView>();
  /** The id of a team whose path is marked. */
  readonly followed = input<string>();
  /** Off where nobody can press anything. */
  readonly controls = input(true);
  /** Leaves out the first rounds of each section until it has no more rows than this. */
  readonly mostRows = input(Infinity);

  protected readonly starts = signal<Partial<Record<string, number>>>({});

  protected readonly sections = computed(() =>
    this.bracket().sections.map(({ name, columns }) => {
      const drawings = columns.map((_, start) => drawBracket(columns.slice(start)));
      const start = this.starts()[name] ?? drawings.findIndex(({ height }) => height <= this.mostRows());
      const drawing = drawings[start] ?? drawBracket(columns);
      const long = (drawings[0]?.height ?? 0) > MANY_ROWS;
      return {
        name,
        start,
        ...drawing,
        path: pathOf(drawing),
        choices: long ? columns.map(({ name }) => name) : [],
      };
    }),
  );

  /** A name's start and its last words, which get a line each if need be: teams of one school often differ only at the end. */
  protected partsOf(name: string, withdrawn: boolean): [string, string] {
    if (withdrawn) return [name, '(withdrawn)'];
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
