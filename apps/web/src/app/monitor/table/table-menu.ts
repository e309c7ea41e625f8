import { ChangeDetectionStrategy, Component, computed, inject, input, output, signal } from '@angular/core';
import { Scorer } from './scorer';
import type { TableConnection } from './table-connection';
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
    @if (table().sheets().length + tables.unsent(table()).length > 0) {
      <button type="button" class="button" (click)="wanted.emit('paper')">Cannot reach the desk?</button>
    }
    <button type="button" class="button" (click)="wanted.emit('code')">Score another table too</button>
    @if (otherTable(); as next) {
      @if (warned() && table().unsent().length > 0) {
        <div class="notice warn stack tight" role="alert">
          <p>
            <b>The desk does not have table {{ table().number() }}'s scores yet.</b> They are only on this
            phone. Keep this page open until it says “Received at the desk”, or show the desk the paper form.
          </p>
          <button type="button" class="button primary" (click)="wanted.emit(undefined)">
            Keep this table
          </button>
          <button type="button" class="button" (click)="stop(next)">Stop anyway</button>
        </div>
      } @else {
        <button
          type="button"
          class="button"
          (click)="table().unsent().length > 0 ? warned.set(true) : stop(next)"
        >
          Stop scoring table {{ table().number() }}
        </button>
      }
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
  readonly table = input.required<TableConnection>();
  /** The panel to show next, if any. */
  readonly wanted = output<'paper' | 'code' | undefined>();

  protected readonly scorer = inject(Scorer);
  protected readonly tables = inject(Tables);
  protected readonly warned = signal(false);
  protected readonly otherTable = computed(() =>
    this.tables.kept().find((connection) => connection !== this.table()),
  );
  protected readonly otherMatches = computed(() =>
    this.scorer
      .matches()
      .filter(({ id }) => id !== this.scorer.match()?.id)
      .sort((one, other) => other.round - one.round),
  );

  protected stop(next: TableConnection): void {
    this.table().kept.set(false);
    location.hash = next.code;
  }
}
