import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  signal,
  untracked,
} from '@angular/core';
import { FormsModule } from '@angular/forms';
import { RouterLink } from '@angular/router';
import type { DeskTable } from '@plunge/contracts';
import { OpenEvent } from '../state/open-event';
import { PhoneAddress } from '../state/phone-address';
import { Attempt } from '../controls/attempt';
import { ConfirmButton } from '../controls/confirm-button';
import { Modal } from '../controls/modal';
import { Refusal } from '../controls/refusal';
import { injectTranslator } from '../../ui/language';
import { AddressChooser } from './address-chooser';
import { PublicPageCode } from './public-page-code';
import { TableCode } from './table-code';

@Component({
  selector: 'pc-tables-screen',
  imports: [
    AddressChooser,
    ConfirmButton,
    FormsModule,
    Modal,
    PublicPageCode,
    Refusal,
    RouterLink,
    TableCode,
  ],
  templateUrl: './tables-screen.html',
  styleUrl: './tables-screen.css',
  host: { class: 'screen' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TablesScreen {
  protected readonly t = injectTranslator();
  protected readonly event = inject(OpenEvent);
  protected readonly address = inject(PhoneAddress);

  protected readonly count = signal(1);
  protected readonly replacing = signal<DeskTable | undefined>(undefined);
  protected readonly replacedId = signal<string | undefined>(undefined);
  protected readonly addressing = new Attempt();
  protected readonly adding = new Attempt();
  protected readonly recoding = new Attempt();
  protected readonly inUse = computed(() => this.event.tables().filter(({ inUse }) => inUse));

  constructor() {
    // A code can be scanned straight off this screen, so the first showing counts as printing the tents.
    effect(() => {
      const current = this.address.current();
      if (current && !this.address.printed()) untracked(() => this.useAddress(current));
    });
  }

  private useAddress(origin: string): void {
    void this.addressing.run(() => this.address.remember(origin));
  }

  protected addTables(): void {
    void this.adding.run(() => this.event.ask('POST ~/tables', { body: { count: this.count() } }));
  }

  protected askToReplace(table: DeskTable): void {
    this.recoding.failure.set(undefined);
    this.replacing.set(table);
  }

  protected async replaceCode({ id }: DeskTable): Promise<void> {
    if (!(await this.recoding.run(() => this.event.ask('POST ~/tables/{tableId}/code', { tableId: id }))))
      return;
    this.replacing.set(undefined);
    this.replacedId.set(id);
  }
}
