import { ChangeDetectionStrategy, Component, effect, inject, output, signal, untracked } from '@angular/core';
import type { PacketList } from '@plunge/contracts';
import { RequestFailure } from '../connection/http';
import { CertificateSelect } from '../packet/certificate-select';
import type { CertificateChoice } from '../packet/packet-certificates';
import { SchoolPacket } from '../packet/school-packet';
import { injectTranslator } from '../ui/language';
import { SchoolLink } from './school-link';

/** The school's packet. It takes the whole page, so that printing the page prints only that. */
@Component({
  selector: 'pc-own-packet',
  imports: [CertificateSelect, SchoolPacket],
  template: `
    <div class="stack no-print controls">
      <h1 id="own-packet" tabindex="-1">{{ t('coach.packet.heading') }}</h1>
      <div class="row spread">
        <button type="button" class="button" (click)="closed.emit()">{{ t('common.back') }}</button>
        @if (list()?.packets?.length) {
          <button type="button" class="button primary" (click)="print()">
            {{ t('coach.packet.print') }}
          </button>
        }
      </div>
      @if (list()?.packets?.length) {
        <pc-certificate-select [value]="each()" (chosen)="each.set($event)" />
        <p class="soft small">{{ t('packet.savePdf') }}</p>
      }
    </div>
    @if (list(); as list) {
      @for (packet of list.packets; track packet.id) {
        <pc-school-packet [packet]="packet" [event]="list.event" [each]="each()" />
      } @empty {
        <p class="empty">{{ t('coach.packet.none') }}</p>
      }
    } @else {
      <p class="opening">
        @if (failure(); as failure) {
          {{ t(failure.said) }}
        } @else {
          {{ t('coach.loading') }}
        }
      </p>
    }
  `,
  styles: `
    :host {
      display: block;
    }
    .controls {
      margin-bottom: 1rem;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class OwnPacket {
  readonly closed = output();

  protected readonly t = injectTranslator();
  private readonly link = inject(SchoolLink);
  protected readonly list = signal<PacketList | undefined>(undefined);
  protected readonly failure = signal<RequestFailure | undefined>(undefined);
  protected readonly each = signal<CertificateChoice>('team');
  private isAsking = false;

  constructor() {
    // Each of the page's polls brings a new view, so the packet is as fresh as the page, and a failure is tried again.
    effect(() => {
      this.link.view();
      untracked(() => void this.load());
    });
  }

  protected print(): void {
    window.print();
  }

  private async load(): Promise<void> {
    if (this.isAsking) return;
    this.isAsking = true;
    try {
      this.list.set(await this.link.ask('GET coach/packet'));
    } catch (error) {
      if (!(error instanceof RequestFailure)) throw error;
      this.failure.set(error);
    } finally {
      this.isAsking = false;
    }
  }
}
