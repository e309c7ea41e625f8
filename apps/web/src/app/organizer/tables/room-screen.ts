import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import type { DeskTable, TableChange } from '@plunge/contracts';
import { messageOf, type Message } from '@plunge/i18n';
import { OpenEvent } from '../state/open-event';
import { Attempt } from '../controls/attempt';
import { Modal } from '../controls/modal';
import { Refusal } from '../controls/refusal';
import { NumberField } from '../controls/number-field';
import { injectTranslator } from '../../ui/language';
import { MonitorList } from './monitor-list';

/** Which tables there are, and who sits at each. */
@Component({
  selector: 'pc-room-screen',
  imports: [Modal, MonitorList, NumberField, Refusal],
  templateUrl: './room-screen.html',
  styles: `
    .tables li {
      padding-block: 0.35rem;
      border-top: 1px solid var(--line);
    }
    .tables .grow {
      flex-basis: 11rem;
    }
    .tables .notice {
      width: 100%;
    }
    .monitors .button {
      flex-wrap: wrap;
      justify-content: space-between;
      text-align: left;
    }
  `,
  host: { class: 'screen' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RoomScreen {
  protected readonly t = injectTranslator();
  protected readonly event = inject(OpenEvent);
  protected readonly attempt = new Attempt();
  protected readonly seating = new Attempt();
  protected readonly choosingFor = signal<DeskTable | undefined>(undefined);
  protected readonly limited = computed(() => this.event.details()?.tablesLimited ?? false);
  protected readonly outOfUse = computed(() => this.event.tables().filter(({ inUse }) => !inUse));

  protected readonly tables = computed(() => {
    const monitors = new Map(this.event.monitors().map((monitor) => [monitor.id, monitor]));
    const broken = new Map<string | null, Message[]>();
    for (const { roundId, tableId, a } of this.event.matches()) {
      const rules = this.event.round(roundId)?.brokenRules ?? [];
      const here = rules.filter(({ kind, teamId }) => kind === 'seating' && teamId === a);
      broken.set(tableId, [
        ...(broken.get(tableId) ?? []),
        ...here.map((rule) => messageOf(rule, 'message')),
      ]);
    }
    return this.event
      .tables()
      .filter(({ inUse }) => inUse)
      .map((table) => ({
        ...table,
        monitor: monitors.get(table.monitorId ?? ''),
        broken: broken.get(table.id) ?? [],
      }));
  });

  /** Spare monitors first. */
  protected readonly candidates = computed(() => {
    const tables = new Map(this.event.tables().map(({ monitorId, number }) => [monitorId, number]));
    return this.event
      .monitors()
      .map((monitor) => ({ ...monitor, table: tables.get(monitor.id) ?? 0 }))
      .filter(({ table }) => table !== this.choosingFor()?.number)
      .sort((one, other) => one.table - other.table);
  });

  protected readonly summary = computed(() => {
    const playing = this.event.teams().filter(({ status }) => status !== 'withdrawn');
    const matches = this.event
      .divisions()
      .map(({ id }) => Math.floor(playing.filter(({ divisionId }) => divisionId === id).length / 2))
      .reduce((sum, count) => sum + count, 0);
    const tables = this.tables().length;
    const waves = this.limited() && tables < matches ? Math.ceil(matches / tables) : 1;
    return this.t('tables.roomSummary', { tables, matches, waves });
  });

  protected limit(limit: number | null): void {
    void this.attempt.run(() => this.event.ask('PUT ~/table-limit', { body: { limit } }));
  }

  protected use(tableId: string, inUse: boolean): void {
    void this.attempt.run(() => this.change(tableId, { inUse }));
  }

  protected chooseFor(table: DeskTable): void {
    this.seating.failure.set(undefined);
    this.choosingFor.set(table);
  }

  protected async seat(tableId: string, monitorId: string | null): Promise<void> {
    if (await this.seating.run(() => this.change(tableId, { monitorId }))) this.choosingFor.set(undefined);
  }

  private change(tableId: string, change: TableChange): Promise<void> {
    return this.event.ask('PATCH ~/tables/{tableId}', { tableId, body: change });
  }
}
