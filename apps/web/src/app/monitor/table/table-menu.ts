import { ChangeDetectionStrategy, Component, computed, inject, input, output } from '@angular/core';
import { Scorer } from './scorer';
import type { TableLink } from './table-link';
import { Tables } from './tables';

/** What a monitor needs now and then. */
@Component({
  selector: 'pc-table-menu',
  template: `
    @if (scorer.match()?.own; as own) {
      <button type="button" class="button" (click)="scorer.swapSides(); wanted.emit(undefined)">
        Swap sides
      </button>
      <button type="button" class="button" (click)="scorer.toggleSelfScored(); wanted.emit(undefined)">
        {{ own.selfScored ? 'A monitor is here now' : 'Let the teams score it themselves' }}
      </button>
    }
    @if (table().sheets().length > 0) {
      <button type="button" class="button" (click)="wanted.emit('paper')">Cannot reach the desk?</button>
    }
    <button type="button" class="button" (click)="wanted.emit('code')">Score another table too</button>
    @if (otherTable(); as next) {
      <a class="button" [href]="'/m#' + next.code" (click)="table().kept.set(false)">
        Stop scoring table {{ table().view()?.table?.number }}
      </a>
    }
    <a class="button" href="/m#practice">Practice match</a>
    @if (otherMatches().length > 0) {
      <h3>Other matches at this table</h3>
      @for (match of otherMatches(); track match.id) {
        <button
          type="button"
          class="button name"
          (click)="scorer.picked.set(match.id); wanted.emit(undefined)"
        >
          Round {{ match.round }}: {{ match.teams.a.name }} and {{ match.teams.b.name }}
        </button>
      }
    }
  `,
  host: { class: 'stack tight' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TableMenu {
  readonly table = input.required<TableLink>();
  /** The panel to show next, if any. */
  readonly wanted = output<'paper' | 'code' | undefined>();

  protected readonly scorer = inject(Scorer);
  private readonly tables = inject(Tables);
  protected readonly otherTable = computed(() => this.tables.kept().find((link) => link !== this.table()));
  protected readonly otherMatches = computed(() =>
    this.scorer
      .matches()
      .filter(({ id }) => id !== this.scorer.match()?.id)
      .sort((one, other) => other.round - one.round),
  );
}
