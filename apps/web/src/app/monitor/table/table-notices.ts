import { ChangeDetectionStrategy, Component, computed, inject, input, output } from '@angular/core';
import type { CallKind } from '@plunge/contracts';
import { joined, msg, timeOfDay, verbatim, type Message } from '@plunge/i18n';
import { announcementIn } from '../../ui/announcement-text';
import { injectTranslator } from '../../ui/language';
import { SheetStore } from '../storage/sheet-store';
import { OldAddress } from './old-address';
import type { ShownCall } from './table-calls';
import type { TableConnection } from './table-connection';
import { Tables } from './tables';

const CALL_NAMES: Record<CallKind, Message> = {
  'rules-question': msg('monitor.callRules'),
  'missing-team': msg('monitor.callMissing'),
  'need-adult': msg('monitor.callAdult'),
};

const CALL_STATES: Record<ShownCall['state'], { words: Message; tone: string }> = {
  unsent: { words: msg('monitor.callUnsent'), tone: 'warn' },
  waiting: { words: msg('monitor.callWaiting'), tone: '' },
  seen: { words: msg('monitor.callSeen'), tone: 'good' },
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
  protected readonly t = injectTranslator();
  readonly table = input.required<TableConnection>();
  /** Every table that has a tab. A call is shown whichever of them is on the screen. */
  readonly connections = input.required<readonly TableConnection[]>();
  readonly wanted = output<'paper' | 'code'>();

  protected readonly sheetStore = inject(SheetStore);
  private readonly tables = inject(Tables);
  protected readonly callStates = CALL_STATES;
  protected readonly callFailed = msg('monitor.callFailed');

  protected readonly refusals = computed(() =>
    this.table()
      .sheets()
      .flatMap(({ sheet }) => {
        const delivery = this.table().delivery(sheet);
        return delivery.state === 'refused'
          ? [{ round: sheet.round, cause: delivery.said ?? verbatim(delivery.message) }]
          : [];
      }),
  );
  /** One at a time, newest first, so that a phone opened at noon is not buried under the morning's. */
  protected readonly announcement = computed(() => {
    const view = this.table().view();
    const read = [this.table(), ...this.tables.kept()].flatMap((connection) => connection.dismissed());
    const unread = view?.announcements.find(({ id }) => !read.includes(id));
    return (
      view &&
      unread && {
        id: unread.id,
        text: announcementIn(unread, this.t.language()),
        time: timeOfDay(unread.at, view.event.timeZone),
      }
    );
  });

  protected callName(connection: TableConnection, { kind, teamId }: ShownCall): Message {
    const teams = connection.view()?.matches.flatMap((match) => Object.values(match.teams));
    const team = teams?.find(({ id }) => id === teamId);
    return team ? msg('monitor.callTeam', { team: team.name }) : CALL_NAMES[kind];
  }

  /** Names the table too, if the phone has several. */
  protected ofTable(connection: TableConnection, words: Message): string {
    const table = this.connections().length > 1 ? [msg('common.table', { number: connection.number() })] : [];
    return this.t(joined([...table, words], ': '));
  }

  protected dismiss(id: string): void {
    this.table().dismissed.update((ids) => [...ids, id]);
  }
}
