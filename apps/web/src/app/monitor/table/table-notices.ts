import { ChangeDetectionStrategy, Component, computed, inject, input, output } from '@angular/core';
import type { CallKind } from '@plunge/contracts';
import { timeOfDay } from '../../ui/time-of-day';
import { SheetStore } from '../storage/sheet-store';
import { OldAddress } from './old-address';
import type { ShownCall } from './table-calls';
import type { TableConnection } from './table-connection';
import { Tables } from './tables';

const CALL_NAMES: Record<CallKind, string> = {
  'rules-question': 'Rules question',
  'missing-team': 'Missing team',
  'need-adult': 'Need an adult',
};

const CALL_STATES: Record<ShownCall['state'], { words: string; tone: string }> = {
  unsent: { words: 'Not at the desk yet. If it is urgent, send someone.', tone: 'warn' },
  waiting: { words: 'The desk has been called.', tone: '' },
  seen: { words: 'The desk has seen your call.', tone: 'good' },
};

/** Whatever the monitor must know besides the match: problems, calls for help and announcements. */
@Component({
  selector: 'pc-table-notices',
  imports: [OldAddress],
  templateUrl: './table-notices.html',
  host: { 'aria-live': 'polite' },
  styles: `
    .notice {
      margin-bottom: 0.75rem;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TableNotices {
  readonly table = input.required<TableConnection>();
  /** Every table that has a tab. A call is shown whichever of them is on the screen. */
  readonly connections = input.required<readonly TableConnection[]>();
  readonly wanted = output<'paper' | 'code'>();

  protected readonly sheetStore = inject(SheetStore);
  private readonly tables = inject(Tables);
  protected readonly callStates = CALL_STATES;

  protected readonly refusals = computed(() =>
    this.table()
      .sheets()
      .flatMap(({ sheet }) => {
        const delivery = this.table().delivery(sheet);
        return delivery.state === 'refused' ? [{ round: sheet.round, message: delivery.message }] : [];
      }),
  );
  /** One at a time, newest first, so that a phone opened at noon is not buried under the morning's. */
  protected readonly announcement = computed(() => {
    const view = this.table().view();
    const read = [this.table(), ...this.tables.kept()].flatMap((connection) => connection.dismissed());
    const unread = view?.announcements.find(({ id }) => !read.includes(id));
    return view && unread && { ...unread, time: timeOfDay(unread.at, view.event.timeZone) };
  });

  protected callName(connection: TableConnection, { kind, teamId }: ShownCall): string {
    const teams = connection.view()?.matches.flatMap((match) => Object.values(match.teams));
    const team = teams?.find(({ id }) => id === teamId);
    return team ? `Missing: ${team.name}` : CALL_NAMES[kind];
  }

  protected dismiss(id: string): void {
    this.table().dismissed.update((ids) => [...ids, id]);
  }
}
