import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { FormsModule } from '@angular/forms';
import type { DeskMonitor, NewMonitors } from '@plunge/contracts';
import { nameKey } from '@plunge/tournament';
import { OpenEvent } from '../state/open-event';
import { Attempt } from '../controls/attempt';
import { Modal } from '../controls/modal';
import { readNames } from '../controls/read-names';
import { Refusal } from '../controls/refusal';
import { injectTranslator } from '../../ui/language';
import { readMonitors } from './read-monitors';

@Component({
  selector: 'pc-monitor-list',
  imports: [FormsModule, Modal, Refusal],
  templateUrl: './monitor-list.html',
  styles: `
    li {
      flex-wrap: nowrap;
      padding-block: 0.25rem;
      border-top: 1px solid var(--line);
    }
  `,
  host: { class: 'card stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MonitorList {
  protected readonly t = injectTranslator();
  private readonly event = inject(OpenEvent);
  protected readonly adding = new Attempt();
  protected readonly saving = new Attempt();
  protected readonly typed = signal('');
  protected readonly read = computed(() => readMonitors(this.typed()));
  protected readonly editedId = signal<string | undefined>(undefined);
  protected readonly name = signal('');
  protected readonly schools = signal('');

  protected readonly monitors = computed(() => {
    const tables = new Map(this.event.tables().map(({ monitorId, number }) => [monitorId, number]));
    const known = new Set(this.event.teams().flatMap(({ schools }) => schools.map(nameKey)));
    return this.event.monitors().map((monitor) => ({
      ...monitor,
      table: tables.get(monitor.id),
      // A school that is spelled otherwise than its teams have it would keep nobody apart.
      shownSchools: monitor.schools.map((school) =>
        known.has(nameKey(school)) ? school : this.t('tables.unknownSchool', { school }),
      ),
    }));
  });

  protected async add(): Promise<void> {
    const body: NewMonitors = { monitors: this.read() };
    if (await this.adding.run(() => this.event.ask('POST ~/monitors', { body }))) this.typed.set('');
  }

  protected edit({ id, name, schools }: DeskMonitor): void {
    this.name.set(name);
    this.schools.set(schools.join('; '));
    this.saving.failure.set(undefined);
    this.editedId.set(id);
  }

  protected save(monitorId: string): Promise<void> {
    const body = { name: this.name(), schools: readNames(this.schools()) };
    return this.finish(() => this.event.ask('PATCH ~/monitors/{monitorId}', { monitorId, body }));
  }

  protected remove(monitorId: string): Promise<void> {
    return this.finish(() => this.event.ask('DELETE ~/monitors/{monitorId}', { monitorId }));
  }

  private async finish(work: () => Promise<unknown>): Promise<void> {
    if (await this.saving.run(work)) this.editedId.set(undefined);
  }
}
